title: Lotus Cobra taps for Cryptolith Rite's mana under its own printed text
why: A writer that gives the whole card cannot show a granted ability, so the trigger in the text proves nothing.
requirements: [mana-trigger-event]
rules: [605.1b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{U}'}
