title: Crumbling Vestige is tapped for mana under the card's whole text
why: The enters trigger in the text is no mana ability, but the last line is, and the record fits that one.
requirements: [mana-trigger-event]
rules: [605.1b]
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{C}'}
