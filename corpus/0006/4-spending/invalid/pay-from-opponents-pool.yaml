title: A player pays with mana that is in the other player's pool
why: Each player has their own pool.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: invalid
lines: [33]
check: 11
twin: 0006/4-spending/valid/mana-made-before-cast
