title: Calciform Pools removes X counters, with X at 0
why: With X at 0 there is no counters line and no add line.
requirements: [mana-ability-other-costs, add-matches-text]
rules: [601.2h, 602.2b, '106.3', '106.4']
expect: valid
replay:
- line: 35
  objects:
    '#4':
      paid: '{U}'
      added: []
  pools: {PlayerA: ''}
