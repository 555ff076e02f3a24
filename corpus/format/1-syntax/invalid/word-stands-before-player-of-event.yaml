# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pass line starts with the word player
why: Its subject comes first.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
