title: Llanowar Elves is paid {R} under Chromatic Lantern
why: The Lantern would have let the Mountain add {G}, but it added {R}.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Chromatic Lantern, Llanowar Elves, Mountain]
expect: invalid
lines: [31-36]
twin: 0006/4-spending/valid/lattice-explains-another-colour
