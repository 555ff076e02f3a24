title: A source's tap stands only in a variation
why: A variation's lines never happened, so they pay no cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-32]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
