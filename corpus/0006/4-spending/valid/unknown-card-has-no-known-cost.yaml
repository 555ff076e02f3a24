title: A card that the facts lack is cast for one mana
why: With no printed cost, there is nothing to compare the payment with.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
made_up: [Thistledown Courier]
expect: valid
replay:
- line: 34
  objects:
    '#1': {paid: '{U}'}
