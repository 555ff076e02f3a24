title: Wild Growth adds the Island's colour
why: A triggered mana ability is held to its text too.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Island, Wild Growth]
expect: invalid
lines: [32-34]
twin: 0006/3-adding/valid/wild-growth-adds-green-to-an-island
