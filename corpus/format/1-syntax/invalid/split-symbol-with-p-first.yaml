title: A split symbol has P before its color
why: The P comes last.
requirements: [statement-syntax]
expect: invalid
lines: [55]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
