title: A token enters with a question mark for power and toughness
why: Only pt lines and keyframes take a question mark there.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
