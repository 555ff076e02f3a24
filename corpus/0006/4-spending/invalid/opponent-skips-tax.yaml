title: The nonactive player pays one mana too few
why: Totals bind both players.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: invalid
lines: [41-51]
twin: 0006/4-spending/valid/opponent-pays-taxed-spell
