title: Lightning Bolt under Thalia is paid with two of three mana
why: The payment equals the cost line's new value, and the rest stays in the pool.
requirements: [cost-line-paid, pay-from-pool, pay-cause]
rules: ['106.4', 118.3a, 601.2f, 601.2h]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#3':
      paid: '{R}{C}'
      costs: ['{R}', '{1}{R}']
