# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A snapshot lists a spell and its mode
why: It is the twin of cases that break a modal spell's stack entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
