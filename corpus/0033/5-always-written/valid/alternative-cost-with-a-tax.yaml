title: Dismember cast through Omniscience pays only Thalia's {1}
why: A chosen alternative cost replaces the printed symbols, so something is paid and nothing is announced.
requirements: [card-symbols-announced, first-cost-matches-card]
rules: ['118.9', 601.2b, 601.2f]
expect: valid
replay:
- line: 41
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{C}'
      life_paid: 0
      symbols: []
      costs: ['{0}', '{1}']
