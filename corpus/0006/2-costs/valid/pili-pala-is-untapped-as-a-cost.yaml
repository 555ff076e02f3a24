title: Pili-Pala is untapped as its mana ability's cost
why: '{Q} is neither {T} nor mana: it is paid with an untap line.'
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{U}'}
      paid: '{C}{C}'
