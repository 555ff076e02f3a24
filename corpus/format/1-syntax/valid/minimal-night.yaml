# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: It becomes night by the rule
why: It is the twin of cases that break a night line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
