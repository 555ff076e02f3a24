# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A new effect line stops after "Mishra's Bauble", without a text
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/1-syntax/valid/minimal-delayed-trigger
generated: true
