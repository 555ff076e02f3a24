# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A poison line has two spaces between 0 and ->
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-poison
generated: true
