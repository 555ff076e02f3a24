title: A keyframe fills in an unknown effect text
why: A text does not match a replayed ?.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unknown-effect-text
