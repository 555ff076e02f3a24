title: The nonactive player adds mana to their own pool
why: The mana goes to the player that the line names, not to the player whose turn it is.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 32
  pools: {PlayerA: '', PlayerB: '{U}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerB, mana: '{U}'}
