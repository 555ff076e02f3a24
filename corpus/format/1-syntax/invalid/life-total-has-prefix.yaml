# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A life line has --18 for a life total
why: The whole token must have the form of a life total.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-life
generated: true
