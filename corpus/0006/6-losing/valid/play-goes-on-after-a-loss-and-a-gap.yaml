title: Priority follows an emptied pool with an incomplete line between
why: The step line may be among the missing events, so the priority is not known to be in the same step.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
