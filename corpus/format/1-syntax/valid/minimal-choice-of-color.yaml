# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A colour is chosen for Voice of All
why: It is the twin of cases that break a choice of colour, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
