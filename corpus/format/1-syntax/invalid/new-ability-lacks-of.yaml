# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new ability line lacks the word of
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-new-ability
generated: true
