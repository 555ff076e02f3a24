title: A keyframe leaves out a permanent
why: A live object on the battlefield is listed, even if nothing about it has changed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
