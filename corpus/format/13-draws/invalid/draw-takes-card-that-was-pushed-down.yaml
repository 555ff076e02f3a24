title: A draw takes the card that was pushed down
why: The old top card is second once another is put on top.
requirements: [draws-take-top-card]
expect: invalid
lines: [38]
check: 13
twin: format/13-draws/valid/draw-takes-card-just-put-on-top
