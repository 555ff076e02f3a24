# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card goes on top of its library
why: It is the twin of cases that break a move to a library, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
