title: A cost line has no space between mana and an arrow
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/10-old-values/valid/each-spell-has-its-own-chain
