title: Yurlok adds mana only for its controller
why: Its text gives the mana to each player.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Wastes, Yurlok of Scorch Thrash]
expect: invalid
twin: 0006/3-adding/valid/yurlok-adds-for-both-players
lines: [32-36]
