title: Hall of Tagsin's text mentions a restriction only in reminder text
why: The source gives the card's whole text on one line. The wording in parentheses describes a token's mana, not the
  land's.
requirements: [restriction-recorded]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}'}
