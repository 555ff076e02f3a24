title: Jegantha's mana is added with no restriction
why: A text that says what the mana cannot pay for restricts it as much as one that says what it can, for either player.
requirements: [restriction-recorded]
rules: ['106.6']
cards: ['Jegantha, the Wellspring', Lightning Bolt]
expect: invalid
lines: [32, 34]
twin: 0006/7-restrictions/valid/jegantha-mana-marked-for-the-nonactive-player
