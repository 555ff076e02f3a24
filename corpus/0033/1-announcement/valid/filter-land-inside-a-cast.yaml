title: Mystic Gate announces after the target of the spell that it pays for
why: Order is judged for each object alone, and the land's symbol is not counted as one of the spell's.
requirements: [announcement-timing, announcements-match-card, announcements-match-ability]
rules: [601.2b, 601.2c, 602.2b]
cards: [Mental Misstep]
expect: valid
replay:
- line: 60
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{U/P} {U}']
      paid: '{U}'
    '#8':
      symbols: ['{W/U} {W}']
      paid: '{W}'
