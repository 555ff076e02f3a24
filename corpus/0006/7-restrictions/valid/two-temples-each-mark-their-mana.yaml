title: Two Eldrazi Temples each mark their own mana during a cast
why: Each ability's add line has its own restriction, and one pay line spends the mana of both.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}{C}', restriction: colorless Eldrazi only}
    '#5':
      added:
      - {player: PlayerA, mana: '{C}{C}', restriction: colorless Eldrazi only}
    '#3': {paid: '{C}{C}{C}{C}'}
