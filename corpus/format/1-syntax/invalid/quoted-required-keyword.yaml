# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new card line has the word owner in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-card
generated: true
