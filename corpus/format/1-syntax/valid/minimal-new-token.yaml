# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A token is created, with its source id
why: It is the twin of cases that break a new token line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
