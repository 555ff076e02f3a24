# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pay line has an extra token, life, before its cause
why: The statement is complete before life, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-payment
generated: true
