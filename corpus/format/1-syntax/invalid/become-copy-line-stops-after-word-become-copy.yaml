# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A become-copy line stops after the word become-copy, without an object
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-become-copy
generated: true
