# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pt line has 4/4 in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-pt
generated: true
