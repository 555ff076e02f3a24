# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A turn line has an extra token, extra, at its end
why: The statement is complete before extra, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/16-endings/valid/record-stops-with-no-result
generated: true
