# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A poison line has an extra token, toxic, before its cause
why: The statement is complete before toxic, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-poison
generated: true
