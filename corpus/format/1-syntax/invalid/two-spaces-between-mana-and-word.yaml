# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A lose-mana line has two spaces between {G} and by
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-add
generated: true
