title: A payment is written as a generic symbol
why: Mana that changes hands has one of the six types.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
