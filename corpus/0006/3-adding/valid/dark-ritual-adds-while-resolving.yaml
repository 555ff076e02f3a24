title: Dark Ritual adds mana as it resolves
why: A resolving spell is a cause of mana, with no ability in between.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 42
  pools: {PlayerA: ''}
- line: 43
  pools: {PlayerA: '{B}{B}{B}', PlayerB: ''}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
      paid: '{B}'
