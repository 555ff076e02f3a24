title: Urza's Tower adds four
why: The second outcome takes the place of the first, and is not added to it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Urza's Mine, Urza's Power Plant, Urza's Tower]
expect: invalid
lines: [31-34]
twin: 0006/3-adding/valid/tower-adds-three-instead
