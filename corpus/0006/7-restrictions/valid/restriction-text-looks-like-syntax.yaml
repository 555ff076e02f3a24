title: A restriction's text holds escapes, a semicolon, symbols and the word by
why: The text is one string. Nothing inside it starts a cause or a comment, or counts as mana.
requirements: [restriction-form]
rules: ['106.6']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}', restriction: "spend by casting an \"artifact\" spell;\npays {1} or {C}"}
