title: A keyframe has an effect's controller wrong
why: An effect's controller is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
