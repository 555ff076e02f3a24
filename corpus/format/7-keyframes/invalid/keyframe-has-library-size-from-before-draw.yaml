title: A keyframe has the library size from before a draw
why: A move out of a library takes one from its size.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/draw-brings-top-cards-one-closer
