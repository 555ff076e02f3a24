# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A turn line stops after the word turn, without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
