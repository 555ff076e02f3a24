title: A draw passes over a hidden top card
why: The top card is known by its ID, though not by name.
requirements: [draws-take-top-card]
expect: invalid
lines: [28]
check: 13
twin: format/13-draws/valid/draw-takes-hidden-card-known-to-be-on-top
