# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player takes a mulligan and shuffles
why: It is the twin of cases that break a mulligan line or a shuffle line, and has little else.
requirements: [statement-syntax]
expect: valid
generated: true
