# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new card line has an extra token, foil, at its end
why: The statement is complete before foil, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-new-card
generated: true
