title: A keyframe lists an effect in the form of an object
why: An effect is in no zone and has an entry of its own form.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
