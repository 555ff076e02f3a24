# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An ability's stack entry lacks the word controller
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-ability
generated: true
