title: A variation after the loss shows how the mana could have been spent
why: The cast and the payment are not on the main line, so play has not gone on in the step.
requirements: [lose-at-step-end]
rules: ['500.5', 703.4q]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#2': {paid: ''}
