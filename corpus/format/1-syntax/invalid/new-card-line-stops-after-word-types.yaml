# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An attacker's new line stops after the word types, without a list of types
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-card-attacking
generated: true
