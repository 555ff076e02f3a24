title: A keyframe gives a companion to the wrong player
why: Outside the game the player is the owner.
requirements: [keyframe-matches-state]
expect: invalid
lines: [23]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
