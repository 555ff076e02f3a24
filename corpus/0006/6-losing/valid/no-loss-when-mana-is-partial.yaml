title: Unspent mana has no lose-mana line in a record with partial mana
why: With mana in the Partial tag, the line that spent or lost it may be missing.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}', PlayerB: ''}
