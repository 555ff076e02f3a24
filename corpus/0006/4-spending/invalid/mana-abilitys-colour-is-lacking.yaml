title: Agent of Stromgald is paid {B}
why: Black is in the text, but after the colon.
requirements: [pay-colors]
rules: ['107.4', 601.2h]
cards: [Agent of Stromgald, Swamp]
expect: invalid
lines: [32-35]
twin: 0006/4-spending/valid/mana-abilitys-colour-is-paid
