title: A player concedes right after losing unspent mana
why: Conceding needs no priority, so it may follow the emptied pool in the same step.
requirements: [lose-at-step-end]
rules: [104.3a, '500.5', 703.4q]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '', PlayerB: ''}
