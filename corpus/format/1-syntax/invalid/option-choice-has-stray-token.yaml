# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of option has an extra token, yes, at its end
why: The statement is complete before yes, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-option
generated: true
