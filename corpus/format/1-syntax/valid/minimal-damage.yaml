# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An attacker deals damage to a player
why: It is the twin of cases that break a damage line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
