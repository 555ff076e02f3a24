title: Mana Confluence's life is recorded as its ability's effect
why: That is how a pain land's loss of life is written. This life is paid.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [27-31]
twin: 0006/2-costs/valid/mana-confluence-takes-life-as-a-cost
