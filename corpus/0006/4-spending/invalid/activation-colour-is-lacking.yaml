title: Shivan Dragon's ability is paid {U}
why: An ability needs its colours as a spell does.
requirements: [pay-colors]
rules: ['107.4', 601.2h, 602.2b]
cards: [Island, Shivan Dragon]
expect: invalid
lines: [29-34]
twin: 0006/4-spending/valid/activation-colour-is-paid
