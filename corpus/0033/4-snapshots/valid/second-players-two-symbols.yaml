title: A snapshot repeats the second player's two different symbols
why: Two symbols with the same payment are told apart by the symbol.
requirements: [snapshot-repeats-announcements]
rules: [601.2b]
expect: valid
replay:
- line: 46
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#1':
      symbols: ['{R/G} {G}', '{G/W} {G}']
      paid: '{G}{G}{G}'
