title: A draw takes a new card past the known top one
why: Creating a card in a library does not displace the known top card.
requirements: [draws-take-top-card]
expect: invalid
lines: [30]
check: 13
twin: format/13-draws/valid/draw-takes-known-top-card
