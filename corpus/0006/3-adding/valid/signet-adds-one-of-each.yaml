title: Azorius Signet adds {W} and {U} on separate lines, blue first
why: Only the sum of the add lines is compared with the text.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 37
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{W}{U}'}
  pools: {PlayerA: '{W}{U}'}
