# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: An ability's stack entry has an extra token, stack, at its end
why: The statement is complete before stack, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/minimal-snapshot-of-ability
generated: true
