title: An ability has from before in stack
why: The two optional parts keep their order.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
