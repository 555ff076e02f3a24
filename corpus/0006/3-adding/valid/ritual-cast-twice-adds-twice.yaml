title: Dark Ritual is cast again from the graveyard and adds mana again
why: Each cast is a new spell, with its own resolution and its own mana.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{B}{B}{B}'}
- line: 59
  pools: {PlayerA: '{B}{B}{B}{B}{B}'}
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}{B}{B}'}
      paid: '{B}'
