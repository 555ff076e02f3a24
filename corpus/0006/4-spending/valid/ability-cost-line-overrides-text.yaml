title: Mind Stone under Suppression Field is paid with three mana
why: An ability's cost line takes the place of the cost in its text.
requirements: [cost-line-paid, pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#7':
      paid: '{G}{C}{C}'
      costs: ['{1}', '{3}']
