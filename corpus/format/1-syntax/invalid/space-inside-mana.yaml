title: A space separates two symbols of lost mana
why: Mana is one token.
requirements: [statement-syntax]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
