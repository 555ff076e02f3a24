title: Engineered Explosives is sacrificed and paid one mana of two
why: The cost names this sacrifice, so the move does not make up for mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Engineered Explosives, Sol Ring]
expect: invalid
lines: [32-35]
twin: 0006/4-spending/valid/mana-and-sacrifice-paid
