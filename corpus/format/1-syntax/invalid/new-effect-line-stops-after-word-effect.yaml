# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new effect line stops after the word effect, without an ID
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-delayed-trigger
generated: true
