# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line has two spaces between main and 56
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
