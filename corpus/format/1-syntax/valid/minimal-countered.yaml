# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A spell is countered by something unknown
why: It is the twin of cases that break a countered line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
