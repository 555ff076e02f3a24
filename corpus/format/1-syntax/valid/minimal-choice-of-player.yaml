# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player is chosen for True-Name Nemesis
why: It is the twin of cases that break a choice of player, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
