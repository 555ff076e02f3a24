title: Mind Stone is paid one mana and exiled by Rest in Peace
why: A replaced sacrifice leaves the mana part of the cost as it was.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{C}'}
  objects:
    '#5': {paid: '{C}'}
