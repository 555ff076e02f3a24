title: An add line stops after the word add
why: The line needs an amount of mana next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/11-pools/valid/every-type-added-and-lost
