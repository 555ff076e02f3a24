# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A modal spell's stack entry has the word mode in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-mode
generated: true
