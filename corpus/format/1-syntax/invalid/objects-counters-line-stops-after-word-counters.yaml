# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An object's counters line stops after the word counters, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-object-counters
generated: true
