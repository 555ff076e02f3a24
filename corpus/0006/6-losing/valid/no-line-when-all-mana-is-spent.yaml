title: A step in which all mana is spent has no lose-mana line
why: The loss is recorded only when there is something to lose.
requirements: [lose-only-unspent, unspent-mana-is-lost, lose-event-form, lose-cause]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 42
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {paid: '{R}{G}'}
