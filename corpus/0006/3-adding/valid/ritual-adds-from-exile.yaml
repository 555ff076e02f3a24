title: Dark Ritual's mana is written after Rest in Peace exiles it
why: The allowance for a spell that resolved in this step covers exile as well as the graveyard.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 46
  pools: {PlayerA: '{B}{B}{B}', PlayerB: ''}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
