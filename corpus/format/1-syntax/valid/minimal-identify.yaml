# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A hidden card is identified by name alone
why: It is the twin of cases that break an identify line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
