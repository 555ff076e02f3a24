title: Mind Stone's draw ability is paid with two mana
why: The payment exceeds the activation cost; the tap symbol is not mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Mind Stone, Sol Ring]
expect: invalid
lines: [32-36]
twin: 0006/4-spending/valid/activation-cost-paid
