# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card is suspended
why: It is the twin of cases that break a special line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
