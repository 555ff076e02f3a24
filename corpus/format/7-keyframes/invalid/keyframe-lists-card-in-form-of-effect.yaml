title: A keyframe lists a card in the form of an effect
why: The IDs are the right ones, but an effect's entry gives none of a card's fields.
requirements: [keyframe-matches-state]
expect: invalid
lines: [39]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-effect-among-objects
