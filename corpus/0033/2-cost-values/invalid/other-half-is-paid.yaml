title: Kitchen Finks announces {G} and {W} and is paid with no white mana
why: The printed cost allows this payment, but the announced cost does not.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Forest, Kitchen Finks, Wastes]
expect: invalid
lines: [33-46]
twin: 0033/2-cost-values/valid/announced-halves-are-paid
