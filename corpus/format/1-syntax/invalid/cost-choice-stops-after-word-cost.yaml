# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of cost stops after the word cost, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-cost
generated: true
