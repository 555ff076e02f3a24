# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An end-goad line has an extra token, all, before its cause
why: The statement is complete before all, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-end-goad
generated: true
