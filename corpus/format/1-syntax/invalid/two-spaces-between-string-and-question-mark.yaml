# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An ability's stack entry has two spaces between "Wall of Omens" and ?
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-ability
generated: true
