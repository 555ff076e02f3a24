# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new hidden line has an extra token, ?, at its end
why: The statement is complete before ?, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-hidden
generated: true
