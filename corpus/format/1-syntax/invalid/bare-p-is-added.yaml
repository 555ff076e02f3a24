title: A player adds {P}
why: P may appear inside a mana symbol, but {P} is not a type of mana.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/1-syntax/valid/mana-of-five-colors
