# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line for an unknown card lacks the word src
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
