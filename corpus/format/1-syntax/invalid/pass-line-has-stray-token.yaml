# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pass line has an extra token, priority, at its end
why: The statement is complete before priority, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
