# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A roll line has an extra token, 6, at its end
why: The statement is complete before 6, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-roll
generated: true
