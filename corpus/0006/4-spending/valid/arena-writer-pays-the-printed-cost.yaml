title: A record in the style of Arena's writer pays for Divination
why: The texts are unknown and costs are omitted, yet every add and pay is there.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 46
  objects:
    '#1': {paid: '{U}{U}{U}'}
