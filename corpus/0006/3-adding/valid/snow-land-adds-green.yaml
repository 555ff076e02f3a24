title: A snow land adds green mana
why: Snow describes the source. The mana itself is still one of the six types.
requirements: [add-event-form]
rules: ['106.1', '107.4', 107.4h]
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}', restriction: '?'}
