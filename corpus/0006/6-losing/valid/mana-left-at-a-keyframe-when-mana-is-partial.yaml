title: Mana is left at a keyframe in a record with partial mana
why: The keyframe's comparison skips the pools, and the keyframe then empties them.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 46
  pools: {PlayerA: '', PlayerB: ''}
