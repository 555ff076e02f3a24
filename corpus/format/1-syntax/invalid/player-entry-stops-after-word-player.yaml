# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player entry stops after the word player, without a player
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
