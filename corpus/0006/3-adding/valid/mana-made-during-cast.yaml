title: Mana made during a cast is credited to the mana ability
why: The spell that is being cast receives the mana but does not cause it.
requirements: [add-cause]
rules: ['106.3', 601.2g]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}'}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#2':
      added: []
- line: 33
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: '{G}'}
