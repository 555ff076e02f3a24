title: A keyframe shows an untapped permanent tapped
why: Only a tapped permanent says tapped.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-untap
