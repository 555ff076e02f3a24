# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A snapshot lists one ability
why: It is the twin of cases that break an ability's stack entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
