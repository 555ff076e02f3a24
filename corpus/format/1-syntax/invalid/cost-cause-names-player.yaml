title: A cost cause names a player
why: Only an object has a cost.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/mana-of-five-colors
