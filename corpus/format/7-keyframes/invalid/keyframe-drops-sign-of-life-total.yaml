title: A keyframe drops the sign of a life total
why: Two life is not minus two.
requirements: [keyframe-matches-state]
expect: invalid
lines: [36]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-change-to-negative-life
