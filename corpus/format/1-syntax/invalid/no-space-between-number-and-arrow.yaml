# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A life line has no space between 20 and ->
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-life
generated: true
