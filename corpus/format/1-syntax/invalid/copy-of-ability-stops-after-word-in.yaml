# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A copy of an ability stops after the word in, without the word stack
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-copy-of-ability
generated: true
