# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A cast line has an extra token, tapped, at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-cast
generated: true
