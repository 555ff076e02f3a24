# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of colour stops after the word color, without a colour
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-color
generated: true
