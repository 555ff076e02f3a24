# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A stack line has the word stack in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-spell
generated: true
