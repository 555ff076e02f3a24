title: Pinnacle Emissary announces the hybrid symbol of its warp cost
why: Its printed cost has no such symbol, and a record with only some costs may lack the choice of the other cost.
requirements: [announcements-match-card]
rules: [601.2b, 107.4e]
expect: valid
replay:
- line: 36
  objects:
    '#1':
      paid: '{U}'
      symbols: ['{U/R} {U}']
