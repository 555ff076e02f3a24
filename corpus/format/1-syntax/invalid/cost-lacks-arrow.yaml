# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A cost line lacks ->
why: It is required, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-cost
generated: true
