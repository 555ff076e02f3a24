title: Sol Ring pays for its own ability and then for Krark-Clan Ironworks'
why: One permanent pays two costs in the same window, and each line names the right ability.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 35
  pools: {PlayerA: '{C}{C}{C}{C}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
