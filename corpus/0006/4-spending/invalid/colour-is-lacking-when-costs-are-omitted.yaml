title: Llanowar Elves is paid {R} in a record that omits costs
why: Nothing in the game could have changed the cost or how mana is spent.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Llanowar Elves, Mountain]
expect: invalid
lines: [30-35]
twin: 0006/4-spending/valid/lattice-explains-another-colour
