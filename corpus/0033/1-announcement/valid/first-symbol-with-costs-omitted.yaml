title: Jinnie Fay announces only her first symbol in a record that omits costs
why: Omitting costs excuses a spell's missing announcement.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: valid
replay:
- line: 46
  objects:
    '#1':
      symbols: ['{R/G} {G}']
      paid: '{G}{G}{G}'
