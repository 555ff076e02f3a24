title: A mana ability skips an ID
why: 'Mana abilities are numbered in the same sequence as all other objects, so the one after #1 is #2.'
requirements: [mana-ability-identified]
rules: ['605.1']
expect: invalid
lines: [27]
check: 3
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
