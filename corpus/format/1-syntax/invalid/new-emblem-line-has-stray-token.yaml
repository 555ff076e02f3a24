# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new emblem line has an extra token, command, before its cause
why: The statement is complete before command, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-emblem
generated: true
