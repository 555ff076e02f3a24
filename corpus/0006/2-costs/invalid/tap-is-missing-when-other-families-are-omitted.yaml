title: A source's tap is missing in a record that waives damage, libraries, effects and priority
why: A mana ability's tap is part of the mana trail, and none of those families.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [29-31]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
