title: A draw takes the second card
why: The top card is known and is another.
requirements: [draws-take-top-card]
expect: invalid
lines: [29]
check: 13
twin: format/13-draws/valid/draw-takes-known-top-card
