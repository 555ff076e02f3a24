title: A keyframe keeps a face after a move
why: A card with no face up is listed with none.
requirements: [keyframe-matches-state]
expect: invalid
lines: [36]
check: 7
twin: format/7-keyframes/valid/move-drops-face
