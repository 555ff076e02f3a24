title: A creature tapped for Springleaf Drum pays through the pool
why: Unlike convoke, this tap is a mana ability's cost, and the spell is paid wholly in mana.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 45
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: '{U}{R}'}
    '#7':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{U}'}
