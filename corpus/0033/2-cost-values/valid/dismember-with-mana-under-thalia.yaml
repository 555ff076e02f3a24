title: Dismember paid with mana costs {2}{B}{B} under Thalia
why: Each symbol announced as {B} stands in the cost as {B}.
requirements: [first-cost-matches-card, first-cost-has-payments, cost-has-no-split-symbols]
rules: [601.2f]
cards: [Dismember]
expect: valid
replay:
- line: 50
  pools: {PlayerA: ''}
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{B}{B}{C}{C}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
      costs: ['{1}{B}{B}', '{2}{B}{B}']
