title: Lukka's loyalty ability adds restricted mana as it resolves
why: Mana from an ability on the stack is marked in the same way as a mana ability's.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{R}{G}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}{G}', restriction: creature spells and abilities of creatures only}
