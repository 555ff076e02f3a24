title: Sol Ring's tap is a cost of its mana ability
why: The tap names the ability's cost. The mana symbols after the colon are its effect, and nothing is paid for them.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{C}{C}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{C}{C}'}
      paid: ''
      life_paid: 0
