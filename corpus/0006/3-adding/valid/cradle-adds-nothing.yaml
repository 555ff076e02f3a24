title: Gaea's Cradle with no creatures has no add line
why: A mana ability may produce nothing, and then there is nothing to write.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: valid
replay:
- line: 31
  pools: {PlayerA: ''}
  objects:
    '#3':
      source: '#1'
      added: []
