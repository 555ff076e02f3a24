title: A record in the style of Arena's writer pays five mana for Shock
why: The same lines are wrong for a card that has no kicker.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Gilded Lotus, Shock, Sol Ring]
expect: invalid
lines: [39-42]
twin: 0006/4-spending/valid/arena-writer-kicks-a-spell
