title: Izzet Signet is paid two mana
why: A mana ability is held to its activation cost like any other ability.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Izzet Signet, Sol Ring]
expect: invalid
lines: [32-36]
twin: 0006/4-spending/valid/signet-is-paid-one-mana
