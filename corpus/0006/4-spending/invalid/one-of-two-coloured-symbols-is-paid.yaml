title: Wizened Cenn is paid {W}{G}
why: The amount is right and white is there, but only once.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Forest, Plains, Wizened Cenn]
expect: invalid
lines: [31-39]
twin: 0006/4-spending/valid/both-coloured-symbols-are-paid
