# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An identify line with a printing stops after the word src, without a source id
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-identify-with-printing
generated: true
