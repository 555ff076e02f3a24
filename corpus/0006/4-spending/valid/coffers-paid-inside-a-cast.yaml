title: Cabal Coffers is paid in the middle of casting a taxed spell
why: Two payments overlap, and each counts only towards the cost that it names.
requirements: [cost-line-paid]
rules: [601.2f, 601.2g, 601.2h, 602.2b]
expect: valid
replay:
- line: 47
  pools: {PlayerA: ''}
  objects:
    '#8': {paid: '{B}{B}', source: '#1'}
    '#4':
      paid: '{B}{B}'
      costs: ['{B}', '{1}{B}']
