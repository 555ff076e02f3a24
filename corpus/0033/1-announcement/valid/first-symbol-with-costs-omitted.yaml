title: Jinnie Fay announces only her first symbol in a record that omits costs
why: Announcements belong to the costs family, so omitting costs excuses too few of them for a spell, as it does none
  at all.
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
