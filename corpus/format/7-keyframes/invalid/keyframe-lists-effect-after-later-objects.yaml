title: A keyframe lists an effect after later objects
why: Effects and objects share one increasing order.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
