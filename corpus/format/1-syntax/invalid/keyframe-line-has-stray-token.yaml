# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A keyframe line has an extra token, 1, at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
