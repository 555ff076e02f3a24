title: Dark Ritual's mana is written after its move to the graveyard
why: A spell that resolved in this step may still be the cause once it is in the graveyard.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 44
  pools: {PlayerA: '{B}{B}{B}'}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
