title: A keyframe hides an effect's known text
why: A question mark does not stand for a text that the effect has.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
