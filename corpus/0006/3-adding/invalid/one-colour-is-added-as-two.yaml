title: Gilded Lotus adds {R}{R}{G}
why: '"Any one color" is the same colour for all three.'
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Gilded Lotus]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/lotus-adds-three-of-one-colour
