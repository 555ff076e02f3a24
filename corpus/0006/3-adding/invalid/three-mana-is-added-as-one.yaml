title: Gilded Lotus adds one {R}
why: An amount in words binds as one in symbols does.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Gilded Lotus]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/lotus-adds-three-of-one-colour
