# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A concede line has an extra token, "match", at its end
why: The statement is complete before "match", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/minimal-concession
generated: true
