title: A source's tap is caused by the permanent itself
why: With the permanent as the cause, this cost cannot be told from anything else that the permanent does.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [27-30]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
