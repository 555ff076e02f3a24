title: Gaea's Cradle adds {R}{R}
why: A counted amount leaves the number open, but not the type.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Gaea's Cradle, Grizzly Bears, Ornithopter]
expect: invalid
lines: [31-34]
twin: 0006/3-adding/valid/cradle-adds-one-for-each-creature
