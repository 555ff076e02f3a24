title: Lotus Petal is sacrificed into exile under Rest in Peace
why: A replacement changes where the card goes; the move still pays the cost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{B}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}'}
