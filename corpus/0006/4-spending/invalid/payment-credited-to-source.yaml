title: An ability's mana is paid as the cost of its source
why: The cost belongs to the ability, which is left with no payment.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Mind Stone, Sol Ring]
expect: invalid
lines: [32-36]
twin: 0006/4-spending/valid/activation-cost-paid
