title: An amount of mana is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
