title: A keyframe has an effect's text wrong
why: An effect's text is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
