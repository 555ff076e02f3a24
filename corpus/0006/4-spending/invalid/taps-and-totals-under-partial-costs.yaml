title: A record with partial costs shows only taps and totals
why: Only the mana family excuses a payment from an empty pool.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: invalid
lines: [32]
check: 11
twin: 0006/4-spending/valid/taps-and-totals-under-partial-mana
