# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A triggered ability goes on the stack
why: It is the twin of cases that break a new ability line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
