title: A keyframe writes pt none for no pt
why: An entry with pt none differs from one without pt.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unknown-types
