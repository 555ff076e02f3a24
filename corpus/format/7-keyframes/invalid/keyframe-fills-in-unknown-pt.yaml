title: A keyframe fills in an unknown pt
why: Numbers do not match a replayed ?, not even the last ones known.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unknown-pt
