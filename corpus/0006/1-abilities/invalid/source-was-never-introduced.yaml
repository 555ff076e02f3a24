title: A mana ability's source was never introduced
why: 'The source link must lead to an object of the game, and there is no #9.'
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: invalid
lines: [27]
check: 3
twin: 0006/1-abilities/valid/mana-ability-text-is-unknown
