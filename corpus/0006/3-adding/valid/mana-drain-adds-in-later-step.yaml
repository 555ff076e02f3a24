title: Mana Drain's delayed trigger adds mana in the main phase
why: Mana that a spell promises for later is caused by the trigger that delivers it.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 96
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#10':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{C}'}
    '#3':
      added: []
