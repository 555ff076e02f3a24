# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A copy of an ability lacks the word stack
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-copy-of-ability
generated: true
