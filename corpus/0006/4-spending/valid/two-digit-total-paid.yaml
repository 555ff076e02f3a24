title: A total cost of ten is paid with ten symbols
why: A generic number counts for its whole value, however many digits it has.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 49
  pools: {PlayerA: ''}
  objects:
    '#4':
      paid: '{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}'
      costs: ['{8}', '{9}', '{10}']
