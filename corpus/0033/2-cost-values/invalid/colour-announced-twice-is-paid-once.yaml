title: Kitchen Finks announces {W} twice and is paid one white mana
why: Each announcement takes a mana of its own.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Forest, Kitchen Finks, Plains, Wastes]
expect: invalid
lines: [33-46]
twin: 0033/2-cost-values/valid/announced-halves-are-paid
