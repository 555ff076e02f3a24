title: Partial effects does not excuse a missing emblem
why: An emblem is not an effect.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem-under-every-waiver
