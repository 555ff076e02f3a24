# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A types line stops after the word types, without a list of types
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-types
generated: true
