title: Dauntless Cathar is paid two mana and exiled from the graveyard
why: The exile that the cost names is paid on top of the mana.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
expect: valid
replay:
- line: 40
  pools: {PlayerA: ''}
  objects:
    '#6': {paid: '{W}{C}'}
