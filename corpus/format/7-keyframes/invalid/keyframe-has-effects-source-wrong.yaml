title: A keyframe has an effect's source wrong
why: The source is compared by ID, even when the name is the same.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
