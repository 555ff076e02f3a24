title: A keyframe counts damage that has no life line
why: Damage alone does not change a life total.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
