title: Dismember paid with {B} and 2 life costs {2}{B} under Trinisphere
why: Of two equal symbols, the one announced as mana is in the cost and the one announced as life is not.
requirements: [first-cost-matches-card, first-cost-has-payments]
rules: [601.2f]
cards: [Dismember]
report: https://github.com/Card-Forge/forge/issues/7152
expect: valid
replay:
- line: 48
  pools: {PlayerA: ''}
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{B}{C}{C}'
      life_paid: 2
      symbols: ['{B/P} {B}', '{B/P} life']
      costs: ['{1}{B}', '{2}{B}']
