# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A side line has no space between 2 and "Pyroblast"
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
