title: Partial damage does not excuse a life total
why: No family waives the comparison of life.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem-under-every-waiver
