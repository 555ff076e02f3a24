# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A Saga gets its first counter
why: It is the twin of cases that break an object's counters line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
