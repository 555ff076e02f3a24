title: Dryad Militant announces before the opponent responds
why: With no priority lines, the announcement is tied to its spell by its place after the cast.
requirements: [announcement-timing]
rules: [601.2b]
expect: valid
replay:
- line: 42
  life: {PlayerA: 17, PlayerB: 20}
  objects:
    '#1':
      symbols: ['{G/W} {G}']
    '#2':
      symbols: []
