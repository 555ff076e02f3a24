# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A damage line stops after "PlayerB", without a number
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-damage
generated: true
