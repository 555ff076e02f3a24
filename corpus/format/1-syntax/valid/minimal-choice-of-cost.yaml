# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: Kicker is chosen for Burst Lightning
why: It is the twin of cases that break a choice of cost, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
