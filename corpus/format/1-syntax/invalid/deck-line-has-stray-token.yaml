# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A deck line has an extra token, 60, at its end
why: The statement is complete before 60, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
