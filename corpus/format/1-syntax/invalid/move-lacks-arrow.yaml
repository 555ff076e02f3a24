# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A move line lacks ->
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
generated: true
