title: Dismember paid with life goes from {1} to {2} to {3} under Thalia and Trinisphere
why: Only the first old value is the announced cost. The second line starts where the first ended.
requirements: [announced-cost-chain, first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: valid
replay:
- line: 39
  objects:
    '#1':
      costs: ['{1}', '{2}']
- line: 49
  pools: {PlayerA: ''}
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: '{U}{C}{C}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
      costs: ['{1}', '{2}', '{3}']
