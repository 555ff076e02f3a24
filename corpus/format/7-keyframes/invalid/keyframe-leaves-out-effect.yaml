title: A keyframe leaves out an effect
why: A live effect is listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
