title: Drifting Meadow is cycled for one mana of two
why: The cost names this discard, so the move does not make up for mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Drifting Meadow, Sol Ring]
expect: invalid
lines: [32-35]
twin: 0006/4-spending/valid/mana-and-discard-paid
