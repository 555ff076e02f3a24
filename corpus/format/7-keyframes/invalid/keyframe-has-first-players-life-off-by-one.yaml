title: A keyframe has the first player's life off by one
why: Both player entries are compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
