title: An Eldrazi Spawn is sacrificed for mana and another creature convokes
why: Each object pays one cost.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3', 702.51a]
report: https://github.com/phase-rs/phase/issues/9061
expect: valid
replay:
- line: 51
  objects:
    '#1': {paid: '{G}{G}{G}{G}{C}'}
  pools: {PlayerA: ''}
