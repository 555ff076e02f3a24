# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: It becomes day for an unknown reason
why: It is the twin of cases that break a day line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
