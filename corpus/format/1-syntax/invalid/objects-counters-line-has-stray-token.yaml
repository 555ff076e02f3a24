# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An object's counters line has an extra token, 1, before its cause
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-object-counters
generated: true
