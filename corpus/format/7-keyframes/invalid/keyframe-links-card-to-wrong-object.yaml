title: A keyframe links a card to the wrong object
why: The link is compared by ID.
requirements: [keyframe-matches-state]
expect: invalid
lines: [40]
check: 7
twin: format/7-keyframes/valid/keyframe-shows-what-card-is-exiled-with
