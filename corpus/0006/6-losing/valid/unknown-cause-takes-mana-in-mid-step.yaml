title: Mana is lost to an unknown cause and the step goes on
why: A question mark may stand for the resolving spell, so it does not mark the end of the step.
requirements: [lose-at-step-end, lose-cause]
rules: ['106.4', '500.5', 703.4q]
expect: valid
replay:
- line: 64
  pools: {PlayerA: '', PlayerB: ''}
