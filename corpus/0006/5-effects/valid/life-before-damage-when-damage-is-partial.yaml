title: A painland's life line comes first in a record with partial damage
why: Where damage is recorded only in part, a life line needs no damage line before it.
requirements: [mana-damage-recorded]
rules: ['119.3', 120.3a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  life: {PlayerA: 19, PlayerB: 20}
