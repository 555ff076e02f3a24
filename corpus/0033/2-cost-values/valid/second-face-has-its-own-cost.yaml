title: Jetsam starts at {4}{U}{B} under Thalia
why: The first old value comes from the face that is cast.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Flotsam // Jetsam]
expect: valid
replay:
- line: 59
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{U}{B}{C}{C}{C}{C}{C}'
      life_paid: 0
      symbols: ['{U/B} {U}', '{U/B} {B}']
      costs: ['{4}{U}{B}', '{5}{U}{B}']
