# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pt line has no space between pt and 2/2
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-pt
generated: true
