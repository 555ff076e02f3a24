title: Kitchen Finks is cast through Omniscience and announces nothing
why: A cast with a cause may not use the printed cost, so no announcement is due although a tax is paid.
requirements: [announcements-match-card]
rules: [601.2b, '118.9']
cards: [Kitchen Finks]
expect: valid
replay:
- line: 39
  objects:
    '#1':
      symbols: []
      paid: '{U}'
      costs: ['{0}', '{1}']
