title: A roll line stops after the word roll
why: The line needs a die next.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/one-sided-die
