title: A payment is a bare number
why: Two generic mana is written in braces.
requirements: [statement-syntax]
expect: invalid
lines: [45]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
