title: Flame Javelin announced with {2} twice starts at {4}{R}
why: Payments of {2} merge into one generic number, which reductions can then lower.
requirements: [first-cost-has-payments, first-cost-matches-card, announced-cost-chain, cost-has-no-split-symbols]
rules: [107.4e, 601.2f]
expect: valid
replay:
- line: 49
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{R}{C}{C}'
      life_paid: 0
      symbols: ['{2/R} {2}', '{2/R} {R}', '{2/R} {2}']
      costs: ['{4}{R}', '{3}{R}', '{2}{R}']
