title: More is lost than was seen added in a record with partial mana
why: The add line for the second {G} may be missing. The pool ends empty, not below zero.
requirements: [lose-only-unspent, lose-cause, lose-at-step-end]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 35
  pools: {PlayerA: '', PlayerB: ''}
