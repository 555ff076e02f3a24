title: An ability with unknown text is paid as its cost line says
why: A cost line gives a total even when the text does not.
requirements: [cost-line-paid, pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: ''}
  objects:
    '#5':
      paid: '{C}{C}'
      costs: ['{4}', '{2}']
