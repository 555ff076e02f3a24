# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player searches the other's library
why: It is the twin of cases that break a search line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
