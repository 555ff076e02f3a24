# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line for an unknown card stops after the word src, without a source id
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
