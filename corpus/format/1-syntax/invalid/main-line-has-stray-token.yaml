# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A main line has an extra token, foil, at its end
why: The statement is complete before foil, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/minimal-deck-list
generated: true
