# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of symbol has {G/U}{G} for a split symbol
why: The whole token must have the form of a split symbol.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-symbol
generated: true
