# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An add line with a restriction stops after the word restriction, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-add-with-restriction
generated: true
