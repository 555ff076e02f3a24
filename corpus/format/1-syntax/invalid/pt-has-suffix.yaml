# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pt line has 4/4/1 for a pt
why: The whole token must have the form of a pt.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-pt
generated: true
