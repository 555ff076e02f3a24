title: Jetsam's cost takes its generic part from Flotsam
why: The face that is cast has {4}. The {1} belongs to the other half of the card.
requirements: [first-cost-matches-card]
rules: [601.2f]
cards: [Flotsam // Jetsam]
expect: invalid
lines: [39-59]
twin: 0033/2-cost-values/valid/second-face-has-its-own-cost
