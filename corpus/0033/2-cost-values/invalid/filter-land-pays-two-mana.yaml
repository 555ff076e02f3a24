title: Graven Cairns is paid two mana for its one hybrid symbol
why: A mana ability's payment cannot exceed its announced cost.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
cards: [Graven Cairns, Swamp]
expect: invalid
lines: [37-42]
twin: 0033/2-cost-values/valid/filter-land-pays-one-mana
