# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A move line with a face stops after the word face, without a name
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-move-by-face
generated: true
