# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player's choose line has an extra token, secretly, before its cause
why: The statement is complete before secretly, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-by-player
generated: true
