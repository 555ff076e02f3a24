# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player's counters line has an extra token, "energy", before its cause
why: The statement is complete before "energy", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-player-counters
generated: true
