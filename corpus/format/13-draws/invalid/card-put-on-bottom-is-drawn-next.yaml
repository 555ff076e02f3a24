title: A card put on the bottom is drawn next
why: A card that enters at the bottom leaves the top card known.
requirements: [draws-take-top-card]
expect: invalid
lines: [38]
check: 13
twin: format/13-draws/valid/draw-is-free-after-card-enters-at-no-stated-place
