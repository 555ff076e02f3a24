title: Chandra's loyalty ability adds mana as it resolves
why: A loyalty ability uses the stack even when adding mana is all that it does.
requirements: [add-cause]
rules: ['106.3', 605.1a]
expect: valid
replay:
- line: 29
  pools: {PlayerA: ''}
- line: 38
  pools: {PlayerA: '{R}{R}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}{R}'}
