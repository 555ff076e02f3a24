title: Both players lose mana as one step ends
why: Each player has a line, and the first one leaves the other's pool as it was.
requirements: [unspent-mana-is-lost, lose-only-unspent, lose-at-step-end]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 41
  pools: {PlayerA: '', PlayerB: '{U}'}
- line: 42
  pools: {PlayerA: '', PlayerB: ''}
