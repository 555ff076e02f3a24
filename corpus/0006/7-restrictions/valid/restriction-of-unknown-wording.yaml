title: Mishra's Workshop's restriction is written as a question mark
why: A question mark may stand for any restriction, so it satisfies a text that calls for one.
requirements: [restriction-recorded, restriction-form]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: '?'}
