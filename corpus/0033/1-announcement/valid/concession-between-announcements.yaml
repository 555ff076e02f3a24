title: The opponent concedes between Jinnie Fay's two announcements
why: A game that ends in mid-cast owes no further announcement.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: valid
replay:
- line: 34
  objects:
    '#1':
      symbols: ['{R/G} {G}']
      paid: ''
