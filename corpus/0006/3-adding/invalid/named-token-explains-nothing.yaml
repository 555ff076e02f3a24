title: A Forest adds {G}{G} beside a Soldier token
why: No card has that name, but a named token is not an unknown card.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/token-copy-explains-doubled-mana
