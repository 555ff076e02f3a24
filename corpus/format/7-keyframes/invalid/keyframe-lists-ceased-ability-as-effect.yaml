title: A keyframe lists an effect under the ID of the ability that made it
why: The effect has an ID of its own, and an ability is never listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
