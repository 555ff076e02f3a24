title: A modal spell chooses its mode and then announces its symbols
why: The mode is chosen first, and is not counted among the announcements.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Evil Boros Charm]
expect: valid
replay:
- line: 42
  objects:
    '#1':
      symbols: ['{B/R} {R}', '{W/B} {W}']
      paid: '{W}{R}'
