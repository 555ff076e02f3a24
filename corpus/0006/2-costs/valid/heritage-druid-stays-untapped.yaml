title: Heritage Druid taps three other Elves and stays untapped
why: The word Tap is not the symbol {T}, so the source needs no tap line.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '{G}{G}{G}', PlayerB: ''}
  objects:
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}{G}{G}'}
