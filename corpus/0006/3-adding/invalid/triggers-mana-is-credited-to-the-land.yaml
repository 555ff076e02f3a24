title: An Island's ability adds Wild Growth's mana as well as its own
why: Wild Growth has an ability of its own and changes no other, so it does not explain this.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Island, Wild Growth]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/wild-growth-adds-green-to-an-island
