# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A win line has an extra token, "PlayerB", before its cause
why: The statement is complete before "PlayerB", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-win
generated: true
