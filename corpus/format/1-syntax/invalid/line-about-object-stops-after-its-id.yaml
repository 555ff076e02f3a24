# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: 'A cease line stops after #2, without a verb'
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-delayed-trigger
generated: true
