# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A types line has an extra token, ?, before its cause
why: The statement is complete before ?, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-types
generated: true
