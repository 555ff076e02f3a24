# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A card goes into its library second from the top
why: It is the twin of cases that break a move to a depth in a library, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
