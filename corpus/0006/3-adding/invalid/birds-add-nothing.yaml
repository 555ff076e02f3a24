title: Birds of Paradise adds no mana
why: A colour can always be chosen, unlike one that a land could produce.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Birds of Paradise]
expect: invalid
twin: 0006/3-adding/valid/birds-add-any-colour
lines: [27-29]
