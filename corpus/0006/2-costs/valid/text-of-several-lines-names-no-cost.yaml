title: Relic of Legends' second ability is written with the card's whole text
why: The first line's {T} belongs to the other ability. The record fits the second line, which is enough.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
