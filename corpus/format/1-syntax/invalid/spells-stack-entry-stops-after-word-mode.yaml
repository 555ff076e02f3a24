# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A modal spell's stack entry stops after the word mode, without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-mode
generated: true
