title: Divination is paid two mana while Goblin Electromancer is in a hand
why: The card that would explain the discount is not held.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
cards: [Divination, Goblin Electromancer, Island]
expect: invalid
lines: [41-43]
twin: 0006/4-spending/valid/arena-writer-takes-a-discount
