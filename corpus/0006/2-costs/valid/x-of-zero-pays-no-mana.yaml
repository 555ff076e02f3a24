title: Wizard's Rockets is activated with {X} as 0
why: '{X} is a mana symbol, but it can stand for no mana and so for no pay line.'
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added: []
      paid: ''
