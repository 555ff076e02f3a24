title: Mana made with priority is spent two resolutions later
why: Passing priority and resolving spells leave the pool as it is.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: valid
replay:
- line: 59
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#2': {paid: ''}
    '#3': {paid: ''}
- line: 62
  pools: {PlayerA: ''}
  objects:
    '#4': {paid: '{C}{C}'}
