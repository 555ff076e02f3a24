title: Jasmine Boreal is cast from the command zone with no white mana
why: The printed colours are due from there too.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Forest, Gilded Lotus, Island, Jasmine Boreal, Sol Ring]
expect: invalid
lines: [35-46]
twin: 0006/4-spending/valid/commander-is-paid-its-printed-cost
