title: A keyframe shows a tapped permanent untapped
why: A tapped permanent says so.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/stack-is-empty-at-keyframe
