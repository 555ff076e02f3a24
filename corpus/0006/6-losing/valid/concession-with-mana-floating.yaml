title: A player concedes with mana floating
why: The step never ends, so the mana is never lost and stays in the final state.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}', PlayerB: ''}
