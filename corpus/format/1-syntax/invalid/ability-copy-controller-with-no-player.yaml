title: An ability's copy has no player after controller
why: A copy's controller is written, and is not taken from the original.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/copy-of-an-ability
