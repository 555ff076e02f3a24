# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature grows
why: It is the twin of cases that break a pt line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
