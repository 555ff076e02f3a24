# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A deck is listed, with a card of unknown name
why: It is the twin of cases that break a deck line or a main line or a main line for an unknown card or a side line,
  and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
