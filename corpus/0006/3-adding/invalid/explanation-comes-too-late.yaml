title: A Forest adds {B}, and Urborg is played afterwards
why: A card explains nothing that happened before the game held it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest, 'Urborg, Tomb of Yawgmoth']
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/explanation-is-played-before-the-mana
