title: Kitchen Finks announces {G} twice and is paid one green mana, with costs partial
why: The tag excuses missing announcements, not a payment that goes against those that are there.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
cards: [Forest, Kitchen Finks, Plains, Wastes]
expect: invalid
lines: [34-47]
twin: 0033/2-cost-values/valid/announced-halves-are-paid
