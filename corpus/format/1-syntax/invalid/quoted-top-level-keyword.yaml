# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pregame line has the word pregame in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
