title: A keyframe keeps the position of a drawn card
why: A card loses its position when it moves.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/draw-brings-top-cards-one-closer
