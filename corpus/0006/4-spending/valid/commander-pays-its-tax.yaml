title: Isamaru is cast from the command zone for three mana
why: The record need not show the earlier cast that the tax is for.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h, '903.8']
expect: valid
replay:
- line: 40
  objects:
    '#1': {paid: '{W}{C}{C}'}
