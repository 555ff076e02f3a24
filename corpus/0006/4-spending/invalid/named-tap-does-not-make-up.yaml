title: Jalum Tome is tapped and paid one mana of two
why: The cost names this tap, so it cannot stand in for mana as improvise would.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Jalum Tome, Sol Ring]
expect: invalid
lines: [32-35]
twin: 0006/4-spending/valid/mana-and-tap-paid
