title: A source's tap is caused by its controller
why: The player chose to tap it, but the line must say which cost the tap paid.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
