title: Channel's lasting effect adds mana
why: An effect is a cause of mana at any time, although it never resolves.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 52
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#6':
      source: '#3'
      added:
      - {player: PlayerA, mana: '{C}'}
