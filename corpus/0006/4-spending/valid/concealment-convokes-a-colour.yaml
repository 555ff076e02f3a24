title: Clever Concealment is cast with one white mana and a white creature
why: Convoke can meet a coloured symbol, so the mana paid may have less of a colour than the cost.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, 702.51a]
report: https://github.com/phase-rs/phase/issues/9117
expect: valid
replay:
- line: 45
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: '{W}{B}'}
