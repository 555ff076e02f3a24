title: A keyframe has a library card at its old depth
why: The number of a position is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/draw-brings-top-cards-one-closer
