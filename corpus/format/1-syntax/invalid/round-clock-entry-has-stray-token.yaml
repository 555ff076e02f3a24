# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A round-clock entry has an extra token, left, at its end
why: The statement is complete before left, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-with-clocks
generated: true
