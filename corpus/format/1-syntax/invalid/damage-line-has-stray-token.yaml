# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A damage line has an extra token, combat, before its cause
why: The statement is complete before combat, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-damage
generated: true
