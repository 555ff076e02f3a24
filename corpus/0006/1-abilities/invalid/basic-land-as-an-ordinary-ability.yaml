title: A Forest's reminder text is recorded as an activated ability
why: The parentheses round a basic land's text do not hide that its one effect is to add mana.
requirements: [mana-ability-kind]
rules: [605.1a]
cards: [Forest]
expect: invalid
lines: [27]
twin: 0006/1-abilities/valid/forest-is-tapped-for-green
