# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A move line has two spaces between library and ->
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
generated: true
