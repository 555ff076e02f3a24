title: Deathrite Shaman's targeted ability adds mana as it resolves
why: An activated ability with a target uses the stack, and may add mana long after its window has closed.
requirements: [add-cause]
rules: ['106.3', 605.1a]
expect: valid
replay:
- line: 32
  pools: {PlayerA: ''}
- line: 42
  pools: {PlayerA: '{B}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}'}
