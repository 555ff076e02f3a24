# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of X stops after the word x, without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-x
generated: true
