# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: X is chosen for Blaze
why: It is the twin of cases that break a choice of X, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
