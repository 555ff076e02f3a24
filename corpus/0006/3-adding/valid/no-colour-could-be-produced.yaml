title: Fellwar Stone adds nothing when the opponent has no land
why: With no colour to choose from, the ability makes no mana.
requirements: [add-matches-text]
rules: ['106.3', '106.4', '106.7']
expect: valid
replay:
- line: 29
  objects:
    '#2':
      added: []
  pools: {PlayerA: ''}
