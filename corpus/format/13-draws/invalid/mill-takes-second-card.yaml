title: A mill takes the second card
why: A mill is held to the known top card, in the opponent's library too.
requirements: [draws-take-top-card]
expect: invalid
lines: [38]
check: 13
twin: format/13-draws/valid/two-mills-take-known-cards-in-order
