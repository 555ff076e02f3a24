title: A short payment is followed by the next step
why: A step line ends an activation just as a priority line does.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Cabal Coffers, Sol Ring]
expect: invalid
lines: [33-37]
twin: 0006/4-spending/valid/mana-ability-paid-before-step-ends
