# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A roll line has d6+1 for a die
why: The whole token must have the form of a die.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-roll
generated: true
