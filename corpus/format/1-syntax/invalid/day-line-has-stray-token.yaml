# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A day line has an extra token, begins, before its cause
why: The statement is complete before begins, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-day
generated: true
