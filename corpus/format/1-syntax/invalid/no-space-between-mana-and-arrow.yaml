# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A cost line has no space between {G} and ->
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-cost
generated: true
