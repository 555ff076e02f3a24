title: Trigon of Thought is paid two mana, a tap and a counter
why: The counter that the cost names is removed on top of the mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: ''}
  objects:
    '#4': {paid: '{C}{C}'}
