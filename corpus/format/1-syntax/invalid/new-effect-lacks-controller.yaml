# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new effect line lacks the word controller
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-delayed-trigger
generated: true
