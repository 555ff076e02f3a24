# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A move line has an extra token, 1, before its cause
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
generated: true
