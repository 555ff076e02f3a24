title: Firemind Vessel adds {U} twice
why: The amount is right, and either mana alone is allowed, but the colours must differ.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Firemind Vessel]
expect: invalid
twin: 0006/3-adding/valid/vessel-adds-two-colours
lines: [27-30]
