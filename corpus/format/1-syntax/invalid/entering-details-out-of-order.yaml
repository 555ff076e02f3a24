title: A token is attacking before it is tapped
why: Entering details keep a fixed order.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
