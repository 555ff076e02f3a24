title: Mana Confluence's life is a cost of its ability
why: Life that is paid has a cost cause and no damage line.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause, mana-cost-is-payable, mana-damage-life-cause, mana-damage-recorded]
rules: [601.2h, 602.2b, '118.3', '119.3', '119.4', 120.3a]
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
