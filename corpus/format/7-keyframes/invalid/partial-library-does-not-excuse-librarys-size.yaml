title: Partial library does not excuse a library's size
why: The waiver covers objects in libraries, not the player entries.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem-under-every-waiver
