title: A lose-mana line stops after the word lose-mana
why: The line needs an amount of mana next.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
