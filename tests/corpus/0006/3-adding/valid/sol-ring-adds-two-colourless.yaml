title: Sol Ring adds two colourless symbols
why: More than one mana of a type is written by repeating the symbol.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
