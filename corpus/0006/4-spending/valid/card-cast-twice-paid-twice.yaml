title: A card is cast twice and paid in full each time
why: The two payments share an ID but are not added together.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 46
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}{C}'}
- line: 60
  objects:
    '#3': {paid: ''}
- line: 66
  pools: {PlayerA: ''}
  life: {PlayerA: 20, PlayerB: 17}
  objects:
    '#3':
      paid: '{R}{C}'
      costs: ['{R}', '{1}{R}']
