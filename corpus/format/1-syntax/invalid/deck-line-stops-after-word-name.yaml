# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A deck line stops after the word name, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
