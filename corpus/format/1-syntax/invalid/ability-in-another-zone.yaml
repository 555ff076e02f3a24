title: An ability is created on the battlefield
why: The only zone that an ability can name is the stack.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
