title: An add line in a variation is neither judged nor replayed
why: A variation only has to parse, so its land may stand as the cause, and its mana never reaches the pool.
requirements: [add-cause]
rules: ['106.3']
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
    '#1':
      added: []
