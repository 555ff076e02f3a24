title: A payment is caused by the mana ability that made the mana
why: The cause says what the mana paid for, not where it came from.
requirements: [pay-cause]
rules: [601.2h]
expect: invalid
lines: [32-34]
twin: 0006/4-spending/valid/mana-made-before-cast
