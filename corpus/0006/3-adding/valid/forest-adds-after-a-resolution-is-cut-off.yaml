title: Forest adds mana a turn after a gap cuts off Deathrite Shaman's resolution
why: The keyframe empties the stack, and causes are judged again from there.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 56
  pools: {PlayerA: '{G}'}
  objects:
    '#5':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{G}'}
