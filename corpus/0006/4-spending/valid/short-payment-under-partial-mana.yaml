title: A record with partial mana shows half of a payment
why: Some pay lines may be missing, so the amount is not judged.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  objects:
    '#3':
      paid: '{R}'
      costs: ['{R}', '{1}{R}']
