title: Mana from the turn's last recorded step is lost before the keyframe
why: No step line follows in this turn, and the pools still empty. The two losses are simultaneous, so either may be written
  first.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
expect: valid
replay:
- line: 36
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 46
  pools: {PlayerA: '', PlayerB: ''}
