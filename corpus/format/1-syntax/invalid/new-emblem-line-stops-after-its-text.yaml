# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new emblem line stops after ?, without the word owner
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-emblem
generated: true
