# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of object stops after the word object, without an object
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-object
generated: true
