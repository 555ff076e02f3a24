title: A player is the cause of their own payment
why: A player as the cause does not say what the mana was spent on.
requirements: [pay-cause]
rules: [601.2h]
expect: invalid
lines: [32-34]
twin: 0006/4-spending/valid/mana-made-before-cast
