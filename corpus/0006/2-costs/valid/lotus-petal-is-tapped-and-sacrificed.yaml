title: Lotus Petal's tap and sacrifice both name its ability's cost
why: Each part of a cost has a line of its own.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{B}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{B}'}
      paid: ''
