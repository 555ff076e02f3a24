title: The record breaks off between Jinnie Fay's two announcements
why: The second announcement may lie in the gap, so the later priority line proves nothing.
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
