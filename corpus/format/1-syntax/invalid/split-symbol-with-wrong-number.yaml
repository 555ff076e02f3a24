title: A split symbol starts with 3
why: The only number in a split symbol is 2.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
