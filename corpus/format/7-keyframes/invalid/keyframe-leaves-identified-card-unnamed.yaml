title: A keyframe leaves an identified card unnamed
why: A card that has been identified is listed with its name.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/keyframe-names-identified-card
