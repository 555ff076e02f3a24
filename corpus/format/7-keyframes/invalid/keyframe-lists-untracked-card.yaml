title: A keyframe lists an untracked card
why: An entry may name an ended ID, but the object is not live.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/untracked-card-is-not-in-keyframe
