title: Erebos is paid 2 life and one mana of two
why: The cost names this life, so it is not life paid in place of mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: ['Erebos, God of the Dead', Swamp, Wastes]
expect: invalid
lines: [37-40]
twin: 0006/4-spending/valid/mana-and-life-paid
