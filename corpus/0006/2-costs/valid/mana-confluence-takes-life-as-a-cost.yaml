title: Mana Confluence's life is a cost of its ability
why: Life that is paid has a cost cause and no damage line.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{W}', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}'}
      life_paid: 1
      paid: ''
