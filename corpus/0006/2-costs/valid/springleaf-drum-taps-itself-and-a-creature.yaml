title: Springleaf Drum and a creature are both tapped for one ability
why: Both taps name the same cost, and they may come in either order.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{W}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
