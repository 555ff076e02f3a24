title: Sol Ring improvises after the mana is paid
why: An artifact tapped for the spell's cost adds no mana, and its line may follow the pay line.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.126a]
expect: valid
replay:
- line: 50
  pools: {PlayerA: ''}
  objects:
    '#4':
      paid: '{U}{U}{U}'
      costs: ['{U}{U}{U}', '{1}{U}{U}{U}']
    '#6':
      added: []
