title: Lotus Petal's ability adds mana after the Petal is gone
why: The ability is the cause even when its source has left the battlefield.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{B}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}'}
