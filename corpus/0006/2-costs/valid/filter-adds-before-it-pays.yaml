title: A Signet's add line comes before its pay line
why: A writer may learn of the new mana first. The payment is still in the window, and is made with the Forest's mana.
requirements: [mana-ability-cost-recorded, mana-cost-is-payable]
rules: [601.2h, 602.2b, '118.3']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '{W}{U}{G}', PlayerB: ''}
  objects:
    '#4': {paid: ''}
- line: 36
  pools: {PlayerA: '{W}{U}', PlayerB: ''}
  objects:
    '#4':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{W}{U}'}
      paid: '{G}'
