title: A symbol choice stops after the word symbol
why: The line needs a symbol next.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
