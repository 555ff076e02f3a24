title: Back from the Brink's ability is paid the exiled card's mana cost
why: The cost shows no symbol, yet it is not free. A wording that is not understood gives no total.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 42
  objects:
    '#5': {paid: '{U}{G}'}
