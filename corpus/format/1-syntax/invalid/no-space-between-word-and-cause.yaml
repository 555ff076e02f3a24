# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A game-draw line has no space between by and source:clock
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-game-draw
generated: true
