# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pregame line has an extra token, "PlayerA", at its end
why: The statement is complete before "PlayerA", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
