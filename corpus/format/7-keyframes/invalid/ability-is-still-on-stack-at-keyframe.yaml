title: An ability is still on the stack at a keyframe
why: Every entry agrees, but the ability never ceased.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/stack-is-empty-at-keyframe
