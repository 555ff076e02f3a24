title: The second player pays two mana for Boros Reckoner's one hybrid symbol
why: A hybrid symbol has two halves and costs only the one that was announced.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Boros Reckoner, Plains]
expect: invalid
lines: [34-43]
twin: 0033/2-cost-values/valid/opponent-pays-for-a-hybrid-ability
