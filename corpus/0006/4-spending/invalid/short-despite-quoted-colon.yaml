title: Spawnsire of Ulamog is paid three mana of four
why: A quoted ability later in the text does not hide the cost before the first colon.
requirements: [pay-total]
rules: [601.2f, 601.2h, 602.2b]
cards: [Gruul Turf, Sol Ring, Spawnsire of Ulamog]
expect: invalid
lines: [37-39]
twin: 0006/4-spending/valid/cost-ends-at-first-colon
