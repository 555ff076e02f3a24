title: Mana Confluence makes mana and no life is paid
why: The cost asks for 1 life, and the window closes with no life line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Mana Confluence]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/mana-confluence-takes-life-as-a-cost
