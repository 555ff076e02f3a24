title: A keyframe fills in unknown types
why: Known types do not match a replayed ?.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unknown-types
