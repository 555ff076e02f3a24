title: An attack in an entering line has a word for its target
why: The target is a player or an ID there too.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
