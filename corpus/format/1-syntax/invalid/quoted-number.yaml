# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A poison line has 1 in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-poison
generated: true
