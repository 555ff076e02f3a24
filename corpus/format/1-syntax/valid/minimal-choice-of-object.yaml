# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature is chosen for Clone
why: It is the twin of cases that break a choice of object, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
