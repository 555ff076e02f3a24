title: A Forest's mana is marked with a question-mark restriction
why: The mark says only that the source does not report restrictions, so it may stand on mana that has none.
requirements: [restriction-form, restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}', restriction: '?'}
- line: 33
  pools: {PlayerA: '', PlayerB: ''}
