title: Mystic Gate's mana ability announces its hybrid symbol
why: A mana ability is activated like any other, so it announces before it pays though it is never on the stack.
requirements: [announcements-match-ability, announcement-timing, symbol-payment]
rules: [601.2b, 602.2b, 107.4e]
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
