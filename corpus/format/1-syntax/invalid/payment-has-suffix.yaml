# Generated. To change this case, edit tools/mtgr_dev/line_cases/table
title: A choice of symbol has {G}{G} for a payment
why: The whole token must have the form of a payment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/minimal-choice-of-symbol
generated: true
