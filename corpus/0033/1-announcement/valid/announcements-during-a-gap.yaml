title: Jinnie Fay announces one symbol after the record is marked incomplete
why: Lines may be missing until the next keyframe, so a cast in that stretch is not judged.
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
