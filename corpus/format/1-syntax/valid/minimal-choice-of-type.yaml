# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A creature type is chosen for Engineered Plague
why: It is the twin of cases that break a choice of type, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
