title: A spell is paid for before the land is tapped
why: Mana abilities come before payment; mana that arrives later cannot cover it.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, 601.2g]
expect: invalid
lines: [30]
check: 11
twin: 0006/4-spending/valid/mana-made-between-cast-and-pay
