title: A record in the style of Arena's writer pays two mana for Divination
why: Costs are omitted, but nothing in the game could have changed this one.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Divination, Island]
expect: invalid
lines: [44-46]
twin: 0006/4-spending/valid/arena-writer-pays-the-printed-cost
