# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A side line stops after 2, without a name
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
