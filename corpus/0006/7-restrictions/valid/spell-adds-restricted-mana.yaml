title: Geosurge adds restricted mana as it resolves
why: A spell's mana may carry a restriction too, although no ability text is in the record.
requirements: [restriction-form]
rules: ['106.6']
expect: valid
replay:
- line: 49
  pools: {PlayerA: '{R}{R}{R}{R}{R}{R}{R}', PlayerB: ''}
  objects:
    '#1':
      added:
      - {player: PlayerA, mana: '{R}{R}{R}{R}{R}{R}{R}', restriction: artifact or creature spells only}
      paid: '{R}{R}{R}{R}'
