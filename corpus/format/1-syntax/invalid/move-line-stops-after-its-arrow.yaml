# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A move line stops after ->, without a zone
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
generated: true
