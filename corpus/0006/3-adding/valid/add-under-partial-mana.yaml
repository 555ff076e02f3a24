title: A record with partial mana still credits an add to its ability
why: The add lines that such a record does hold are replayed as usual.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
