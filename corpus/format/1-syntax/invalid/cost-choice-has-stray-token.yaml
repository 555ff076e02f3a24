# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of cost has an extra token, {2}, at its end
why: The statement is complete before {2}, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-cost
generated: true
