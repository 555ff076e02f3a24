title: Jegantha's five mana share one restriction
why: A restriction worded as what the mana cannot pay for is recorded the same way, here in the nonactive player's pool.
requirements: [restriction-recorded, restriction-form]
rules: ['106.6']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: '{W}{U}{B}{R}{G}'}
  objects:
    '#3':
      added:
      - {player: PlayerB, mana: '{W}{U}{B}{R}{G}', restriction: not for generic costs}
- line: 37
  pools: {PlayerA: '', PlayerB: '{W}{U}{B}{G}'}
