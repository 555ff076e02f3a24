title: Gemstone Mine's counter is a cost and its sacrifice is an effect
why: The sacrifice stands after the colon, so its cause is the ability and not the ability's cost.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 32
  pools: {PlayerA: '{G}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{G}'}
