title: Jungle Shrine adds {B}
why: A choice among colours is not a choice of any colour.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Jungle Shrine]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/dual-land-adds-its-second-colour
