title: Omniscience casts Grizzly Bears with no pay line
why: A spell with no cost line has no total to meet.
requirements: [pay-total]
rules: ['118.9', 601.2f, 601.2h]
expect: valid
replay:
- line: 31
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: ''}
