title: Lotus Petal's sacrifice is written before its tap
why: Both lines pay one cost, so the object is not used twice.
requirements: [cost-tap-on-battlefield]
rules: ['118.10', '118.3']
expect: valid
replay:
- line: 31
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}'}
