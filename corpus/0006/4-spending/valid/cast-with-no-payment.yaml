title: Omniscience casts Grizzly Bears with no pay line
why: The choose cost line says that the printed cost is not the one that is due.
requirements: [spell-cost-paid]
rules: ['118.9', 601.2f, 601.2h]
expect: valid
replay:
- line: 31
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: ''}
