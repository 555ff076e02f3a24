# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A turn line has no space between turn and 7
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
