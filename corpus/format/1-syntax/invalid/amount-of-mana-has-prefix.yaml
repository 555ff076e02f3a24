# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An add line has 2{G} for an amount of mana
why: The whole token must have the form of an amount of mana.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-add
generated: true
