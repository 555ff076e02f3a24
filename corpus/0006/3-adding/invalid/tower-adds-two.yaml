title: Urza's Tower adds two
why: One and three are allowed, and nothing between them.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Urza's Mine, Urza's Power Plant, Urza's Tower]
expect: invalid
lines: [31-34]
twin: 0006/3-adding/valid/tower-adds-three-instead
