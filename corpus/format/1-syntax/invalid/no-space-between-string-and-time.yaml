# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A priority line has no space between "PlayerA" and 24:50
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-priority-with-clocks
generated: true
