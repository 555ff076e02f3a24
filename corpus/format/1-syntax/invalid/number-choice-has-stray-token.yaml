# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of number has an extra token, even, at its end
why: The statement is complete before even, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-number
generated: true
