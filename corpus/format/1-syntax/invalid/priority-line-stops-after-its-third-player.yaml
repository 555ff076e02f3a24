# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A priority line stops after "PlayerB", without a time
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-priority-with-clocks
generated: true
