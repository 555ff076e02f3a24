title: Lost mana has no braces
why: Each symbol has its own braces.
requirements: [statement-syntax]
expect: invalid
lines: [40]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
