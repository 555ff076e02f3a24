title: Jegantha and Wastes put all six types of mana in one pool
why: Each of the five colours and colourless is a mana symbol, and the pool keeps them apart.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{W}{U}{B}{R}{G}{C}', PlayerB: ''}
  objects:
    '#3':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{C}'}
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}{U}{B}{R}{G}', restriction: not for generic costs}
