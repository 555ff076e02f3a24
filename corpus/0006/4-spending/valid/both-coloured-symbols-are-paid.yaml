title: Wizened Cenn is paid {W}{W}
why: Each coloured symbol takes one mana of its colour.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
expect: valid
replay:
- line: 39
  objects:
    '#1': {paid: '{W}{W}'}
