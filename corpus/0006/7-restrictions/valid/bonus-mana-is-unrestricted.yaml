title: Mana Flare's extra mana from Mishra's Workshop is unrestricted
why: The extra mana falls in the Workshop ability's window but comes from another ability. Restricted and plain {C} are
  then paid on one line.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{C}{C}{C}{C}', PlayerB: ''}
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
    '#5':
      added:
      - {player: PlayerA, mana: '{C}'}
- line: 37
  pools: {PlayerA: '', PlayerB: ''}
