# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A number is chosen for Sanctum Prelate
why: It is the twin of cases that break a choice of number, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
