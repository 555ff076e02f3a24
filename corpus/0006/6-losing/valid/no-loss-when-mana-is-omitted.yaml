title: Unspent mana has no lose-mana line in a record that omits mana
why: With mana in the Omits tag, pools are not checked, even if a stray add line appears.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}', PlayerB: ''}
