title: Yurlok's one ability adds mana for each player
why: Each add line fills only the pool of the player that it names.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{B}{R}{G}', PlayerB: ''}
- line: 36
  pools: {PlayerA: '{B}{R}{G}', PlayerB: '{B}{R}{G}'}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}{R}{G}'}
      - {player: PlayerB, mana: '{B}{R}{G}'}
