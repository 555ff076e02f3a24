# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An object's choose line has an extra token, "Draw a card.", before its cause
why: The statement is complete before "Draw a card.", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-mode
generated: true
