title: An ability's copy gives a name for the original
why: This form of copy takes a bare ID.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: [1, 4]
twin: format/1-syntax/valid/copy-of-an-ability
