title: Graven Cairns filters mana with no announcement
why: Staying off the stack does not excuse a mana ability from announcing.
requirements: [ability-symbols-announced]
rules: [601.2b, 602.2b, 605.3b]
cards: [Graven Cairns, Swamp]
expect: invalid
lines: [37-41]
twin: 0033/2-cost-values/valid/filter-land-pays-one-mana
