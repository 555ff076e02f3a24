title: A card whose name the source does not give announces two symbols
why: With no printed cost to compare, the announcements are taken as written.
requirements: [announcements-match-card]
rules: [601.2b]
expect: valid
replay:
- line: 43
  objects:
    '#3':
      symbols: ['{G/W} {G}', '{G/W} {W}']
      paid: '{W}{G}'
