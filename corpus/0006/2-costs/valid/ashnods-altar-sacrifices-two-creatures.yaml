title: Ashnod's Altar takes one creature for each activation
why: What is sacrificed need not be the source, and with no {T} the Altar can be used twice.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 37
  pools: {PlayerA: '{C}{C}{C}{C}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
    '#5':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
