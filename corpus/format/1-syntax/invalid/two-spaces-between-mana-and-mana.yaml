# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of symbol has two spaces between {G/U} and {G}
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-symbol
generated: true
