# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A step line has the word upkeep in quotes
why: A string never stands for the token it spells.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
