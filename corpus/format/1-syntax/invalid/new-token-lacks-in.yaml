title: A new token line lacks the word in
why: A new token line needs the word in, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
