# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A player entry has an extra token, hand, at its end
why: The statement is complete before hand, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/minimal-pregame
generated: true
