title: A cause is an amount of mana
why: Mana is none of the forms of a cause.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: [1, 5]
twin: format/1-syntax/valid/mana-of-five-colors
