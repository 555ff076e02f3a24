title: A mana ability of unknown text announces a hybrid symbol
why: With no text there is no cost to compare, and any real symbol with one of its parts will do.
requirements: [symbol-exists, announcements-match-ability]
rules: ['107.4', 602.2b]
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{W}{W}', PlayerB: ''}
  objects:
    '#4':
      symbols: ['{W/U} {U}']
      paid: '{U}'
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}{W}'}
