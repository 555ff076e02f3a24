title: Emptiness evoked under Sphere of Resistance starts at {W}{W}
why: An alternative cost replaces the printed one, so the first old value is the evoke cost as announced.
requirements: [first-cost-has-payments, first-cost-matches-card]
rules: ['118.9', 601.2f, 702.74a]
report: https://github.com/phase-rs/phase/issues/5943
expect: valid
replay:
- line: 50
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{W}{C}'
      life_paid: 0
      symbols: ['{W/B} {W}', '{W/B} {W}']
      costs: ['{W}{W}', '{1}{W}{W}']
