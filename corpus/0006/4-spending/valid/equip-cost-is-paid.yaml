title: Loxodon Warhammer's equip ability is paid {3}
why: The cost after a keyword is an activation cost.
requirements: [pay-total]
rules: [601.2f, 601.2h, 702.6a]
expect: valid
replay:
- line: 37
  objects:
    '#4': {paid: '{W}{W}{W}'}
