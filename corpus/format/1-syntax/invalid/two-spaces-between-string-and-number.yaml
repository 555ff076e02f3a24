# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player's counters line has two spaces between "energy" and 0
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-player-counters
generated: true
