# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A pay line stops after the word pay, without an amount of mana
why: The statement is not complete there.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/minimal-payment
generated: true
