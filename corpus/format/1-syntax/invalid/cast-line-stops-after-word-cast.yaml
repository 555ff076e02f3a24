# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A cast line stops after the word cast, without the word from
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-cast
generated: true
