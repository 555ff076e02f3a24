title: A Forest's mana is added after a priority line
why: A mana ability is over before anyone receives priority.
requirements: [mana-ability-immediate]
rules: [605.3b]
expect: invalid
lines: [27-30]
also: [add-matches-text]
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
