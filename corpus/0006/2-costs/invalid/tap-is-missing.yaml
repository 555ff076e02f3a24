title: Sol Ring makes mana without being tapped
why: The cost has {T}, and priority comes with no tap line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-29]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
