title: A double-faced card cast with no face announces its front face's symbol
why: A cast line that names no face casts the front.
requirements: [announcements-match-card]
rules: [601.2b]
cards: [Revitalizing Repast // Old-Growth Grove]
expect: valid
replay:
- line: 38
  objects:
    '#1':
      symbols: ['{B/G} {G}']
      paid: '{G}'
