title: Cease announces its own symbol alone
why: The two halves' costs are not added together.
requirements: [announcements-match-card]
rules: [601.2b, '709.3']
cards: [Cease // Desist]
expect: valid
replay:
- line: 41
  objects:
    '#1':
      symbols: ['{B/G} {G}']
      paid: '{G}{G}'
