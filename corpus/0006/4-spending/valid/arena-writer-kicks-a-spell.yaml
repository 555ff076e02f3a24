title: A record in the style of Arena's writer kicks Burst Lightning
why: No line mentions the kicker, so only the card explains five mana for a cost of {R}.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.33a]
expect: valid
replay:
- line: 42
  objects:
    '#1': {paid: '{R}{R}{R}{C}{C}'}
