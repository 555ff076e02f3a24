title: A Forest adds {C} under an effect whose source has no name
why: The source is only in a graveyard, but its effect could be anything.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}'}
