title: Mana made in upkeep is lost as upkeep ends
why: Pools empty between the steps of one phase, not only between phases or turns.
requirements: [unspent-mana-is-lost]
rules: ['106.4', '500.5']
report: https://github.com/wingedsheep/argentum-engine/pull/1218
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{G}', PlayerB: ''}
- line: 32
  pools: {PlayerA: '', PlayerB: ''}
