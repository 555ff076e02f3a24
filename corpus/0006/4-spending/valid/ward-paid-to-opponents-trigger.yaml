title: Ward is paid as the cost of the opponent's resolving trigger
why: The payer need not control the object whose cost is paid.
requirements: [pay-cause]
rules: ['118.12', 601.2h, 702.21a]
expect: valid
replay:
- line: 54
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#6': {paid: '{C}{C}', source: '#4'}
    '#3': {paid: '{R}'}
