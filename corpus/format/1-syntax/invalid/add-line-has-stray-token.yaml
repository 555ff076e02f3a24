# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An add line has an extra token, {G}, before its cause
why: The statement is complete before {G}, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-add
generated: true
