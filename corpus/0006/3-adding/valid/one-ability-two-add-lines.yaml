title: Gruul Turf's mana is split over two add lines
why: One ability may have several add lines, and they accumulate.
requirements: [add-event-form, add-cause]
rules: ['106.1', '106.3', '107.4']
expect: valid
replay:
- line: 29
  pools: {PlayerA: '{R}'}
- line: 30
  pools: {PlayerA: '{R}{G}'}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
      - {player: PlayerA, mana: '{G}'}
