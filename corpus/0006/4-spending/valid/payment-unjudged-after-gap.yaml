title: A payment after a gap is not checked against the pool
why: The gap may hide the lines that added the mana, so pools are not checked until the next keyframe.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a, 601.2h]
expect: valid
replay:
- line: 31
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: '{G}'}
