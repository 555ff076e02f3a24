# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: 'An unattach line has an extra token, #1, before its cause'
why: 'The statement is complete before #1, which is no cause, glyph or comment.'
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-unattach
generated: true
