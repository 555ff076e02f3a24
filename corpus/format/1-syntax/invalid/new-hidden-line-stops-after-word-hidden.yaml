# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new hidden line stops after the word hidden, without an ID
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-hidden
generated: true
