# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A hybrid symbol is announced as green
why: It is the twin of cases that break a choice of symbol, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
