title: Two mana abilities share one ID
why: A mana ability that has done its work does not hand its ID on to the next one.
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [32]
check: 3
twin: 0006/1-abilities/valid/two-forests-have-separate-abilities
