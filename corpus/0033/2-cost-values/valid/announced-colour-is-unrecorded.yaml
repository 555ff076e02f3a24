title: Only the tax of Rhys's payment is in a record with partial mana
why: Enough mana is there for the announced cost, and the green mana is the part that the source missed.
requirements: [announced-colors-paid]
rules: [107.4e, 601.2h]
expect: valid
replay:
- line: 39
  objects:
    '#1': {paid: '{C}{C}'}
