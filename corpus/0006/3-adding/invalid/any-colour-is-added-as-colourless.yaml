title: Birds of Paradise adds {C}
why: Colourless is a type of mana, but not a colour.
requirements: [add-matches-text]
rules: ['106.3', '106.4', 106.1a]
cards: [Birds of Paradise]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/birds-add-any-colour
