title: A keyframe leaves out a known position
why: A position that the replay knows is listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/draw-brings-top-cards-one-closer
