# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature's keyframe entry has an extra token, attacking, at its end
why: The statement is complete before attacking, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-equipment
generated: true
