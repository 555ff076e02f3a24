title: The opponent's shuffle does not free a draw
why: A shuffle touches only that player's library.
requirements: [draws-take-top-card]
expect: invalid
lines: [30]
check: 13
twin: format/13-draws/valid/draw-is-free-after-shuffle
