title: Tamiyo paid with life starts at {2}{G}{U}
why: The hybrid Phyrexian symbol is left out, and the plain symbols of the same colours stay.
requirements: [first-cost-matches-card, cost-has-no-split-symbols]
rules: [107.4f, 601.2f]
cards: ['Tamiyo, Compleated Sage']
expect: valid
replay:
- line: 54
  life: {PlayerA: 18}
  objects:
    '#1':
      paid: '{U}{G}{C}{C}{C}'
      life_paid: 2
      symbols: ['{G/U/P} life']
      costs: ['{2}{G}{U}', '{3}{G}{U}']
