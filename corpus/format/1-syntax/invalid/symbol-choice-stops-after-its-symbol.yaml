title: A symbol choice stops after its symbol
why: The line needs a payment next.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
