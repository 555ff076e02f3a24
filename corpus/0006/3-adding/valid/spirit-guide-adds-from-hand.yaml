title: A card in hand adds mana through a mana ability
why: The source of a mana ability need never have been a permanent.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
