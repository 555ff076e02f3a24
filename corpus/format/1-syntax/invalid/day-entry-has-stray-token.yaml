# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A day entry has an extra token, night, at its end
why: The statement is complete before night, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/minimal-keyframe-by-day
generated: true
