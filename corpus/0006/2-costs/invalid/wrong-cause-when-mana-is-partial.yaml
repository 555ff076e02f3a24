title: A source's tap has the wrong cause in a partial mana record
why: Partial excuses a line that is absent. A tap that is written must still name the cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [28-31]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
