title: A record with partial costs shows one of two taxes and pays both
why: A cost line may be missing, so the last one need not be the total.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 45
  pools: {PlayerA: ''}
  objects:
    '#3':
      paid: '{R}{C}{C}'
      costs: ['{R}', '{1}{R}']
