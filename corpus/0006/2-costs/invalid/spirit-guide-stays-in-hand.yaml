title: Simian Spirit Guide makes mana and stays in hand
why: The cost exiles the card, and no line moves it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Simian Spirit Guide]
expect: invalid
lines: [27-29]
twin: 0006/2-costs/valid/spirit-guide-is-exiled-from-hand
