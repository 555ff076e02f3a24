title: A mana ability calls its source by another card's name
why: 'The source is #1, a Forest; the name beside the ID must agree.'
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: invalid
lines: [27]
check: 4
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
