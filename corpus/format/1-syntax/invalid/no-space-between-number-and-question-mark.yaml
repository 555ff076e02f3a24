# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line for an unknown card has no space between 4 and ?
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
