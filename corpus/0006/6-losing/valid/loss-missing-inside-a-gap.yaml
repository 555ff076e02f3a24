title: Unspent mana has no lose-mana line after an incomplete line
why: The mana may have been spent or lost among the missing events.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 33
  pools: {PlayerA: '{G}', PlayerB: ''}
