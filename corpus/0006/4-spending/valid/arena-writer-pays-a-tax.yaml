title: A record in the style of Arena's writer pays two mana for Opt under the opponent's Thalia
why: Either player's card may explain a payment, and one that is too large as well as too small.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  objects:
    '#1': {paid: '{U}{U}'}
