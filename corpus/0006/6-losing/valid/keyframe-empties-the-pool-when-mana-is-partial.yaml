title: Mana whose loss is unrecorded is gone after the next keyframe
why: With mana partial, the lose-mana line may be absent. The keyframe still empties the pool.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 39
  pools: {PlayerA: '', PlayerB: ''}
