title: A keyframe leaves out a companion
why: A companion is the one kind of card outside the game that is listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [23]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
