title: Boros Reckoner's ability announces its symbol though nothing changes its cost
why: Activations write their choices every time, as casts do.
requirements: [ability-symbols-announced, snapshot-shows-only-announced]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 35
  objects:
    '#3':
      source: '#1'
      paid: '{R}'
      life_paid: 0
      symbols: ['{R/W} {R}']
      costs: []
    '#1':
      symbols: []
