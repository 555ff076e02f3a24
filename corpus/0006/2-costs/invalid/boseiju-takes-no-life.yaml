title: The nonactive player pays no life for Boseiju
why: A life cost needs its line whatever the amount, and in a text of several sentences too.
requirements: [mana-ability-cost-recorded]
rules: [601.2h, 602.2b]
cards: ['Boseiju, Who Shelters All']
expect: invalid
lines: [28-31]
twin: 0006/2-costs/valid/opponent-pays-two-life-for-boseiju
