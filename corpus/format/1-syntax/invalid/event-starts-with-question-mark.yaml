# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pass line has ? for a player
why: The whole token must have the form of a player.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
