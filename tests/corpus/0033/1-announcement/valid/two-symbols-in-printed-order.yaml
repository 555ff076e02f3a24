title: Jinnie Fay announces two different symbols in printed order
why: The plain {G} between them is skipped, and both may be announced as the same colour.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: valid
replay:
- line: 46
  objects:
    '#1':
      symbols: ['{R/G} {G}', '{G/W} {G}']
      paid: '{G}{G}{G}'
