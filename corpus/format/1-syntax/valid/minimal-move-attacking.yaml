# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature enters the battlefield attacking
why: It is the twin of cases that break an attacker's move line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
