# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An attach line has an extra token, equip, before its cause
why: The statement is complete before equip, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-attach
generated: true
