# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A copy of an ability has an extra token, tapped, before its cause
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-copy-of-ability
generated: true
