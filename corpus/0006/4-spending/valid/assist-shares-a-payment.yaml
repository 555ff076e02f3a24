title: Both players pay towards a spell with assist
why: The total counts all mana paid for the spell, whoever's pool it leaves.
requirements: [cost-line-paid, pay-from-pool]
rules: ['106.4', 118.3a, 601.2f, 601.2h, 702.132a]
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{U}', PlayerB: ''}
- line: 45
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3':
      paid: '{U}{G}'
      costs: ['{2}{U}', '{1}{U}']
