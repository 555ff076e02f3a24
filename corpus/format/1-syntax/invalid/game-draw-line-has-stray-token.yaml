# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A game-draw line has an extra token, "PlayerA", before its cause
why: The statement is complete before "PlayerA", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-game-draw
generated: true
