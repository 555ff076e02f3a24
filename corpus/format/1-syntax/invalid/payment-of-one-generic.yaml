title: A symbol's payment is {1}
why: The only generic payment is {2}.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
