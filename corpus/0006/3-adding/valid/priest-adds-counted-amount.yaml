title: Priest of Titania adds more mana than its text shows
why: The line gives the amount that was made, which need not be the symbols in the ability's text.
requirements: [add-event-form]
rules: ['106.1', '107.4']
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}{G}{G}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}{G}{G}'}
