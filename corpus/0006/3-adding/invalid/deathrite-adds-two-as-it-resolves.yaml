title: Deathrite Shaman's ability adds two mana as it resolves
why: An activated ability on the stack is held to its text, as a mana ability is.
requirements: [add-matches-text]
rules: ['106.3']
cards: [Deathrite Shaman, Wooded Foothills]
expect: invalid
lines: [29-37]
twin: 0006/3-adding/valid/deathrite-adds-one-as-it-resolves
