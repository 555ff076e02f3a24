title: A lose-mana line has two spaces between mana and a word
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
