title: Another card is exiled for Simian Spirit Guide's mana
why: The cost exiles this card. The move of another card does not match it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Lightning Bolt, Simian Spirit Guide]
expect: invalid
lines: [29-32]
twin: 0006/2-costs/valid/spirit-guide-leaves-the-other-card-in-hand
