title: A source's tap is recorded as its ability's effect
why: 'The cause names the right ability, but without cost: the tap reads as something that the ability did.'
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
