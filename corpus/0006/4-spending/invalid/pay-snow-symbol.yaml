title: Arcum's Astrolabe is paid with a snow symbol
why: A cost may hold the snow symbol, but the payment names the type of the mana spent.
requirements: [pay-event-form]
rules: ['106.4', '107.4', 107.4h]
expect: invalid
lines: [41]
check: 1
twin: 0006/4-spending/valid/astrolabe-tax-paid-with-plain-mana
