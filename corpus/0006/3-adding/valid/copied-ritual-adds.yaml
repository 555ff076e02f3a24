title: A copy of Pyretic Ritual adds mana
why: A copy resolves without being cast, and the mana is credited to the copy.
requirements: [add-cause]
rules: ['106.3', '707.10']
expect: valid
replay:
- line: 64
  pools: {PlayerA: '{R}{R}{R}'}
  objects:
    '#7':
      added:
      - {player: PlayerA, mana: '{R}{R}{R}'}
    '#3':
      added: []
