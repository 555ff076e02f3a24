# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Time runs out on a game before its first turn
why: It is the twin of cases that break a game-draw line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
