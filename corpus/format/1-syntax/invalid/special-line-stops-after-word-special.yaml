# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A special line stops after the word special, without an action
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-special
generated: true
