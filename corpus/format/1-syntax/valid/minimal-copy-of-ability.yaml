# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An ability on the stack is copied
why: It is the twin of cases that break a copy of an ability, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
