title: Simian Spirit Guide is exiled from hand as a cost
why: The whole cost is one move, from a zone other than the battlefield.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
