title: Jinnie Fay announces one symbol in a cast that has a replaced event
why: No line is required of a cast in which a replacement effect applies, and that includes a further announcement.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: valid
replay:
- line: 48
  objects:
    '#1':
      symbols: ['{R/G} {G}']
      paid: '{G}{G}{G}'
