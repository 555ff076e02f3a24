title: A new ability line lacks the word controller
why: A new ability line needs the word controller, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
