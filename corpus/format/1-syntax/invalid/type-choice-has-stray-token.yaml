# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of type has an extra token, creature, at its end
why: The statement is complete before creature, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-type
generated: true
