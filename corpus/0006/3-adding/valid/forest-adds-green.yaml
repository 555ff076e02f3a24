title: A Forest's mana ability adds one green mana
why: 'The plainest add line: a player, one symbol, and the mana ability as its cause.'
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 28
  pools: {PlayerA: '', PlayerB: ''}
- line: 30
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#1':
      added: []
