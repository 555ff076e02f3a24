# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A spell is introduced with its face
why: It is the twin of cases that break a split card's new line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
