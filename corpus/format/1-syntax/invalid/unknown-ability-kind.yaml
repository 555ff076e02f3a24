title: An ability is of the kind static
why: The kinds are activated, triggered, loyalty and mana.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
