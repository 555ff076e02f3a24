title: A new token has neither name nor question mark
why: An unknown token name is written as a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
