title: Zethi announces the hybrid symbol of her multikicker
why: A card with no hybrid symbol in its printed cost can still have one to announce.
requirements: [announcements-match-card]
rules: [601.2b, '118.8']
cards: ['Zethi, Arcane Blademaster']
expect: valid
replay:
- line: 51
  objects:
    '#1':
      symbols: ['{W/U} {U}']
      paid: '{W}{W}{U}{U}'
