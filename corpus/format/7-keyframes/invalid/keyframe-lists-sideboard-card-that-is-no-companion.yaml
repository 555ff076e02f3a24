title: A keyframe lists a sideboard card that is no companion
why: Other cards outside the game have no entry.
requirements: [keyframe-matches-state]
expect: invalid
lines: [23]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-unknown-cause-is-unlisted
