title: The record stops between a mana ability's tap and its sacrifice
why: The window is still open at the incomplete line, so the rest of the cost may have been lost.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 28
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added: []
