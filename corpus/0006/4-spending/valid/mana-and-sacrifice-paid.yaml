title: Engineered Explosives is paid two mana and sacrificed
why: The sacrifice that the cost names is paid on top of the mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 35
  pools: {PlayerA: ''}
  objects:
    '#4': {paid: '{C}{C}'}
