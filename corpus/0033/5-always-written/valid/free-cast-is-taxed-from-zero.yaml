title: Spectral Procession is cast through Omniscience and taxed from {0}
why: No symbol is paid for, so none is announced, and the first old value is not the printed cost.
requirements: [card-symbols-announced, first-cost-matches-card]
rules: [601.2b, 601.2f, '118.9']
expect: valid
replay:
- line: 39
  objects:
    '#1':
      costs: ['{0}', '{1}']
      symbols: []
      paid: '{U}'
