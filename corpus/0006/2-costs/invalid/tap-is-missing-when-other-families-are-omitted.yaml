title: A source's tap is missing and every family but mana is omitted
why: A mana ability's tap is part of the mana trail, so only the mana family excuses it. Omitting costs does not.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: [Sol Ring]
expect: invalid
lines: [29-31]
twin: 0006/2-costs/valid/sol-ring-is-tapped-as-a-cost
