title: Simian Spirit Guide's exile is caused by the card
why: The move pays the ability's cost, so the card is the wrong cause.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Simian Spirit Guide]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/spirit-guide-is-exiled-from-hand
