title: Emptiness announces the two symbols of its evoke cost
why: The symbols of an alternative cost are announced too, and two mana pays for the spell.
requirements: [snapshot-shows-only-announced, card-symbols-announced, announced-card-cost-paid]
rules: [601.2b, 601.2f, 601.2h, 702.74a]
report: https://github.com/phase-rs/phase/issues/5943
expect: valid
replay:
- line: 42
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{B}'
      life_paid: 0
      symbols: ['{W/B} {W}', '{W/B} {B}']
      costs: []
