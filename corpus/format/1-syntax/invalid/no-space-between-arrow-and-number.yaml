# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An object's counters line has no space between -> and 1
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-object-counters
generated: true
