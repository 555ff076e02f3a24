# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An option is chosen for Citadel Siege
why: It is the twin of cases that break a choice of option, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
