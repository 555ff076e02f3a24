title: The nonactive player loses mana after the active player's land drop
why: Each pool empties at the end of every step, whoever's turn it is.
requirements: [lose-at-step-end, unspent-mana-is-lost, lose-only-unspent]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 33
  pools: {PlayerA: '', PlayerB: '{U}'}
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
