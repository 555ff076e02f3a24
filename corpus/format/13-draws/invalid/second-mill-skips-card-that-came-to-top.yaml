title: A second mill skips the card that came to the top
why: The card at top 2 became the known top card when the first left.
requirements: [draws-take-top-card]
expect: invalid
lines: [39]
check: 13
twin: format/13-draws/valid/two-mills-take-known-cards-in-order
