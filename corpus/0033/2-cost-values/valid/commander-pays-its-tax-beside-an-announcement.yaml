title: Rhys the Redeemed announces {W} and is paid three mana from the command zone
why: The tax may be paid with no cost line.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h, '903.8']
expect: valid
replay:
- line: 40
  objects:
    '#1': {paid: '{W}{C}{C}'}
