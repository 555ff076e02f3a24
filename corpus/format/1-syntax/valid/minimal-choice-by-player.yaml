# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player chooses one of their creatures
why: It is the twin of cases that break a player's choose line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
