title: Young Wolf is sacrificed, returns, and is tapped for Springleaf Drum
why: It keeps its ID, and is on the battlefield again.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3']
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{G}{C}{C}'}
