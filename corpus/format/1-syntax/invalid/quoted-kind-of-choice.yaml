# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of X has the word x in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-x
generated: true
