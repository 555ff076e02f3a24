title: Only the tax of Isamaru's payment is in a record with partial mana
why: Enough mana is there for the printed cost, and the white mana is the part that the source missed.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 38
  objects:
    '#1': {paid: '{C}{C}'}
