title: A land is tapped for mana in the middle of a Signet's activation
why: One mana ability sits inside another, so a cost line does not always belong to the newest ability.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause]
rules: [601.2g, 601.2h, 602.2b]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{W}{U}', PlayerB: ''}
  objects:
    '#3':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}{U}'}
      paid: '{G}'
    '#4':
      source: '#2'
      added:
      - {player: PlayerA, mana: '{G}'}
      paid: ''
