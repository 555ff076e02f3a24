title: Spatial Contortion is paid {G}{G}
why: '{C} is not generic mana.'
requirements: [pay-colors]
rules: ['107.4', 601.2h, 107.4c]
cards: [Forest, Grizzly Bears, Spatial Contortion]
expect: invalid
lines: [33-42]
twin: 0006/4-spending/valid/colourless-symbol-is-paid
