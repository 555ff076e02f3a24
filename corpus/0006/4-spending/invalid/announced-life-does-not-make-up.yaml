title: Dismember pays its announced life and skips the tax
why: That life pays for the Phyrexian symbols, so it cannot also stand in for missing mana.
requirements: [pay-total]
rules: [107.4f, 601.2f, 601.2h]
expect: invalid
lines: [31-41]
twin: 0006/4-spending/valid/phyrexian-life-beside-taxed-mana
