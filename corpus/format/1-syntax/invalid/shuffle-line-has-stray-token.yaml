# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A shuffle line has an extra token, library, before its cause
why: The statement is complete before library, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/minimal-mulligan
generated: true
