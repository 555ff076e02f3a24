# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A mulligan line has two spaces between "PlayerB" and mulligan
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-mulligan
generated: true
