title: A Forest uses the second of two abilities that its text quotes
why: The first colon is inside quotation marks, and belongs to an ability that costs no mana. It gives no total.
requirements: [pay-total]
rules: [601.2f, 601.2h]
not_oracle: [Forest, Old-Growth Troll]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#5': {paid: '{B}'}
