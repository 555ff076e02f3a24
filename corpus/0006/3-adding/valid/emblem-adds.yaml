title: An event's emblem adds mana
why: An emblem, like an effect, may be named directly as the cause of mana, with no ability instance in between.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 28
  pools: {PlayerA: '{W}{U}{B}{R}{G}', PlayerB: ''}
  objects:
    '#1':
      added:
      - {player: PlayerA, mana: '{W}{U}{B}{R}{G}'}
