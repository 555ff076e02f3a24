title: Conversion Apparatus adds four mana
why: Any combination of colours is still three mana.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Conversion Apparatus]
expect: invalid
twin: 0006/2-costs/valid/apparatus-pays-three-energy
lines: [27-31]
