# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An object's choose line stops after the word choose, without a choice
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-mode
generated: true
