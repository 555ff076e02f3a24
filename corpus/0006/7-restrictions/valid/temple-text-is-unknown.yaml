title: Eldrazi Temple adds unmarked mana through an ability of unknown text
why: Only the text in the record can call for a restriction. The card's name is not looked up.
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
