title: A keyframe lists an emblem without its text
why: The emblem field is not optional.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem
