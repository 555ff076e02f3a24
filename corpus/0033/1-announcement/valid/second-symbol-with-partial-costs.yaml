title: Jinnie Fay announces only her second symbol in a record with partial costs
why: Announcements belong to the costs family, so Partial excuses a missing one, and it need not be the last.
requirements: [announcements-match-card]
rules: [601.2b]
cards: ['Jinnie Fay, Jetmir''s Second']
expect: valid
replay:
- line: 46
  objects:
    '#1':
      symbols: ['{G/W} {G}']
      paid: '{G}{G}{G}'
