# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A snapshot lists half of a split card, and the amount for its target
why: It is the twin of cases that break a split card's stack entry, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
