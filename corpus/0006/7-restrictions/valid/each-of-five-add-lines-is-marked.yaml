title: Jegantha's mana is added on five lines, each with the restriction
why: An ability may add its mana on several lines, and each one carries the restriction.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: '{W}{U}{B}{R}{G}'}
  objects:
    '#3':
      added:
      - {player: PlayerB, mana: '{W}', restriction: not for generic costs}
      - {player: PlayerB, mana: '{U}', restriction: not for generic costs}
      - {player: PlayerB, mana: '{B}', restriction: not for generic costs}
      - {player: PlayerB, mana: '{R}', restriction: not for generic costs}
      - {player: PlayerB, mana: '{G}', restriction: not for generic costs}
