title: A record in the style of Arena's writer evokes Mulldrifter
why: No line mentions evoke, so only the card explains three mana for a cost of five.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.74a]
expect: valid
replay:
- line: 36
  objects:
    '#1': {paid: '{U}{U}{U}'}
