# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An add line has no space between add and {G}
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-add
generated: true
