# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A priority line has an extra token, 1:00, at its end
why: The statement is complete before 1:00, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/minimal-priority-with-clocks
generated: true
