title: An add line has no space between a word and mana
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
