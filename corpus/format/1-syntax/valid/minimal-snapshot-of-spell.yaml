# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A snapshot lists one spell and its target
why: It is the twin of cases that break a stack line or a spell's stack entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
