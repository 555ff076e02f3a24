title: A keyframe has a companion that was never revealed
why: Being in the sideboard does not make a companion.
requirements: [keyframe-matches-state]
expect: invalid
lines: [22]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
