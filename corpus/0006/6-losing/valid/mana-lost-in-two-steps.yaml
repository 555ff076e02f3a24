title: Mana is added and lost in two steps of one turn
why: A new step starts afresh, so mana may be added again after an earlier step's loss.
requirements: [lose-at-step-end, unspent-mana-is-lost]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{R}', PlayerB: ''}
- line: 41
  pools: {PlayerA: '', PlayerB: ''}
