# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line stops after the word main, without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
