# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A poison line stops after the word poison, without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-poison
generated: true
