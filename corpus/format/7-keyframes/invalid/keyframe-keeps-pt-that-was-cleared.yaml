title: A keyframe keeps a pt that was cleared
why: After a change to none the object has no pt.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unknown-types
