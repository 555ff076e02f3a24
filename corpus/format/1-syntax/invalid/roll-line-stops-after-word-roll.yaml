# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A roll line stops after the word roll, without a result
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-roll
generated: true
