# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A lose-mana line has an extra token, all, before its cause
why: The statement is complete before all, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-add
generated: true
