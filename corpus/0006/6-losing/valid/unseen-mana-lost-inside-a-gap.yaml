title: Mana that was never seen added is lost after an incomplete line
why: Inside a gap both the add line before the loss and the step line after it may be missing.
requirements: [lose-only-unspent, lose-at-step-end]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 28
  pools: {PlayerA: '', PlayerB: ''}
