title: Gaea's Cradle pays its cost although it adds nothing
why: The tap is due whether or not any mana comes of it.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added: []
