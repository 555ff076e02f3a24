title: Lion's Eye Diamond discards one card of two
why: The cost is the whole hand, and the record shows a card still in it.
requirements: [mana-ability-other-costs]
rules: [601.2h, 602.2b]
cards: [Duress, Lion's Eye Diamond, Swamp]
expect: invalid
twin: 0006/2-costs/valid/diamond-discards-two-cards
lines: [31-35]
