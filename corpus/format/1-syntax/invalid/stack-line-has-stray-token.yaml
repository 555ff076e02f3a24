# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A stack line has an extra token, 1, at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-spell
generated: true
