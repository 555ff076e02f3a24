title: A record shows only what was tapped and what was paid
why: 'The decision rejects this design: with no mana ability and no add line, the payment comes from an empty pool.'
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, 601.2g]
expect: invalid
lines: [31]
check: 11
twin: 0006/4-spending/valid/taps-and-totals-under-partial-mana
