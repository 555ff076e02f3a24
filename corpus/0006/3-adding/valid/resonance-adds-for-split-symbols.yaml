title: Elemental Resonance turns hybrid, Phyrexian and generic symbols into real mana
why: 'When an effect adds a mana cost, the record shows the mana that results: a colour for each split symbol and colourless
  for the number.'
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '106.8', '106.9', '106.10', '107.4']
expect: valid
replay:
- line: 46
  pools: {PlayerA: '{U}'}
  objects:
    '#6':
      source: '#4'
      added:
      - {player: PlayerA, mana: '{U}'}
- line: 57
  pools: {PlayerA: '{W}{U}{G}{G}{C}'}
  objects:
    '#5':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{W}{G}{G}{C}'}
