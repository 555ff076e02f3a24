title: A keyframe gives an emblem to the wrong player
why: An emblem's player is its controller.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem
