title: A split symbol has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
