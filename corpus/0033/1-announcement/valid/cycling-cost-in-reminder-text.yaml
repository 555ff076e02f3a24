title: Cycling announces the one symbol inside its reminder text
why: The symbol stands twice before the colon, but the cost starts after the bracket.
requirements: [announcements-match-ability]
rules: [601.2b, 602.2b]
expect: valid
replay:
- line: 36
  objects:
    '#3':
      symbols: ['{B/R} {R}']
      paid: '{R}'
