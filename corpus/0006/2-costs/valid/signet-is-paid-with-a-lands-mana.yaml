title: Azorius Signet's mana cost is paid with a Forest's mana
why: Mana spent on a mana ability names that ability's cost, as mana spent on a spell does.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{W}{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}{U}'}
      paid: '{G}'
    '#3':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''
