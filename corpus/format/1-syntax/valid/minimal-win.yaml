# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player wins by a disconnection before the first turn
why: It is the twin of cases that break a win line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
