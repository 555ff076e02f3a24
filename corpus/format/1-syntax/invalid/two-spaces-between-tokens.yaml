# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choose first line has two spaces between choose and first
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/minimal-roll
generated: true
