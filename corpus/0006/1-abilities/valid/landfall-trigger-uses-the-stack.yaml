title: Lotus Cobra's trigger adds its mana from the stack
why: The trigger speaks of a land, but of one that enters and not of one that makes mana.
requirements: [mana-trigger-event]
rules: [605.1b]
expect: valid
replay:
- line: 36
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{R}'}
  pools: {PlayerA: '{R}'}
