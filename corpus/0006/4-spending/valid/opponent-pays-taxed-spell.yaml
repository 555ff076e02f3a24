title: The nonactive player pays a taxed spell from their own pool
why: The active player's floating mana is untouched.
requirements: [cost-line-paid, pay-from-pool, pay-cause]
rules: ['106.4', 118.3a, 601.2f, 601.2h]
expect: valid
replay:
- line: 50
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#3':
      paid: '{R}{C}'
      costs: ['{R}', '{1}{R}']
