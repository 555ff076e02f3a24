# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A resolve line has an extra token, graveyard, at its end
why: The statement is complete before graveyard, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-resolve
generated: true
