title: Dismember cast again is announced and costed afresh
why: The second cast's first old value follows its own announcements, not the first cast's.
requirements: [announced-cost-chain, first-cost-has-payments, first-cost-matches-card]
rules: [601.2f]
cards: [Dismember]
expect: valid
replay:
- line: 49
  objects:
    '#1':
      paid: '{B}'
      life_paid: 2
      symbols: ['{B/P} {B}', '{B/P} life']
      costs: ['{1}{B}', '{B}']
- line: 85
  life: {PlayerA: 14}
  objects:
    '#1':
      paid: ''
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
      costs: ['{1}', '{0}']
