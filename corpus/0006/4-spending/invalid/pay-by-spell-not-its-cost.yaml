title: A payment is caused by the spell instead of its cost
why: A plain ID marks an effect of the spell; spending mana is part of its cost.
requirements: [pay-cause]
rules: [601.2h]
expect: invalid
lines: [32-34]
twin: 0006/4-spending/valid/mana-made-before-cast
