title: Spatial Contortion is paid {G}{C}
why: Green pays the generic part, and true colourless mana pays {C}.
requirements: [pay-colors]
rules: ['107.4', 601.2h, 107.4c]
expect: valid
replay:
- line: 42
  objects:
    '#1': {paid: '{G}{C}'}
