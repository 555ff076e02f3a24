title: Counterspell's mana is paid as the cost of the spell that it targets
why: The mana leaves the pool, but nothing is paid for the spell that is being cast.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Counterspell, Island, Lightning Bolt, Mountain]
expect: invalid
lines: [42-51]
twin: 0006/4-spending/valid/opponent-pays-for-an-instant
