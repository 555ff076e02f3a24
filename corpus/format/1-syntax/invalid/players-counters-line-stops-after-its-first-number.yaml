# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player's counters line stops after 0, without an arrow
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-player-counters
generated: true
