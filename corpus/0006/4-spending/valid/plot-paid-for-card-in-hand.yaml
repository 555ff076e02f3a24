title: A plot cost is paid for a card in hand
why: A special action has a cost without a cast or an ability.
requirements: [pay-cause]
rules: [601.2h, 702.170a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: '{R}{R}'}
