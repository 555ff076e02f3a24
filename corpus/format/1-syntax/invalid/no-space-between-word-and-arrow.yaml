# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A types line has no space between land and ->
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-types
generated: true
