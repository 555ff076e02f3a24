# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A poison line has 1x for a number
why: The whole token must have the form of a number.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-poison
generated: true
