# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A token copy of a creature is created
why: It is the twin of cases that break a new copy line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
