title: A creature is tapped by the spell, not by its cost, and mana is short
why: Only a line caused by the cost can make up for mana.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.51a]
expect: invalid
lines: [41-46]
twin: 0006/4-spending/valid/convoke-makes-up-the-total
