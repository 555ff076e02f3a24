# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choose first line has an extra token, play, at its end
why: The statement is complete before play, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/minimal-roll
generated: true
