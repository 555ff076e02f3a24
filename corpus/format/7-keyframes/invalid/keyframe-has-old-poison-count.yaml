title: A keyframe has the old poison count
why: Poison is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-poison-change
