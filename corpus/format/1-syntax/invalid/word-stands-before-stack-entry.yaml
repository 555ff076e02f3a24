# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A spell's stack entry starts with the word spell
why: Its subject comes first.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-spell
generated: true
