title: Postmortem Lunge with X as 2 is paid with three mana
why: A spell with a value for X is not held to its printed symbols alone.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 44
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{B}{C}{C}'
      life_paid: 0
      symbols: ['{B/P} {B}']
