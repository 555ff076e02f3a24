title: Unspent mana is lost to an unknown cause
why: A question mark may stand for the rule, and the line empties the pool all the same.
requirements: [lose-cause, lose-event-form, unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 34
  pools: {PlayerA: '', PlayerB: ''}
