title: 'A cost cause names #0'
why: The ID in a cost cause has the same form as any other.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: [1, 5]
twin: format/1-syntax/valid/mana-added-paid-and-lost
