title: Springjack Pasture sacrifices no Goats when X is 0
why: 'A cost with X is not read from the text: here it says Sacrifice, and rightly nothing moves.'
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 20}
  objects:
    '#2':
      source: '#1'
      added: []
