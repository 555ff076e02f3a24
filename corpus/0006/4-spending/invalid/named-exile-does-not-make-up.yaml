title: Dauntless Cathar is exiled and paid one mana of two
why: The move looks like delve, but the cost names it.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Dauntless Cathar, Plains, Wastes]
expect: invalid
lines: [37-40]
twin: 0006/4-spending/valid/mana-and-self-exile-paid
