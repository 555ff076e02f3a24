# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A life line has an extra token, -2, before its cause
why: The statement is complete before -2, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-life
generated: true
