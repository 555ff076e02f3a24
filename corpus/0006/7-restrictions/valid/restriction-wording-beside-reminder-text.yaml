title: Cultivator Drone's restriction stands beside its reminder text
why: The restricting sentence is outside the parentheses, so the mana is marked.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}', restriction: 'colorless spells, colorless permanents'' abilities, costs with {C}'}
