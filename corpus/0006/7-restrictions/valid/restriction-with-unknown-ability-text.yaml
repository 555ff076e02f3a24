title: A restriction is recorded for an ability whose text is unknown
why: The restriction stands by itself and needs no ability text to support it.
requirements: [restriction-form, restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: artifact spells only}
