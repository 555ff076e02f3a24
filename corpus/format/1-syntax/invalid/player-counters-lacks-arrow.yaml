# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player's counters line lacks ->
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-player-counters
generated: true
