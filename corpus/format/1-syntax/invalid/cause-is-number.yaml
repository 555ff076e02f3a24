title: A cause is a number
why: An ID has its hash sign in a cause too.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: [1, 5]
twin: format/19-library-depth/valid/card-moves-to-third-within-library-of-four
