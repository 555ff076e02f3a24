# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player looks at a card in the other's hand
why: It is the twin of cases that break a look line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
