# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A side line has an extra token, 1, at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
