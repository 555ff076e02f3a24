title: Mana Short empties a pool in the middle of a step
why: A resolving spell may cause the loss, and the step then goes on with priority and passes.
requirements: [lose-cause, lose-at-step-end, lose-only-unspent]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 62
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 64
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {paid: '{U}{C}{C}'}
