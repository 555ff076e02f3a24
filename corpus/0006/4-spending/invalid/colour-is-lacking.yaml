title: Llanowar Elves is paid {R} while Mycosynth Lattice is in a hand
why: The amount is right, and the card that would explain the colour is not held.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Llanowar Elves, Mountain, Mycosynth Lattice]
expect: invalid
lines: [31-36]
twin: 0006/4-spending/valid/lattice-explains-another-colour
