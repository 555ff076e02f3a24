# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An extension has MTGO_chat in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-extension
generated: true
