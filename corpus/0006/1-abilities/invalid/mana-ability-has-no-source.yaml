title: A mana ability is written without its source
why: Without the link to the Forest, a replay cannot say which source made the mana.
requirements: [mana-ability-identified]
rules: ['605.1', '113.7']
expect: invalid
lines: [27]
check: 1
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
