title: A record with partial mana shows only taps and totals
why: A writer that declares its mana partial may pay mana that it never showed being added.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: valid
replay:
- line: 32
  pools: {PlayerA: ''}
  objects:
    '#2': {paid: '{G}'}
