title: A cost value is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/10-old-values/valid/each-spell-has-its-own-chain
