title: Taiga adds {C} after Pale Moon has resolved
why: The effect lasts the turn and has no line, so the spell in the graveyard is all that explains it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 49
  objects:
    '#7':
      added:
      - {player: PlayerA, mana: '{C}'}
