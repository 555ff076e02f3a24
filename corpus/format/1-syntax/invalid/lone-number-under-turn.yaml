# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A line with only a number stands above a step line
why: Wherever it stands, a body line has a statement, and this is none.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
