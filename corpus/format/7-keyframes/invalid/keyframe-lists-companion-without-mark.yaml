title: A keyframe lists a companion without the mark
why: The companion field is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [23]
check: 7
twin: format/7-keyframes/valid/sideboard-card-revealed-by-itself-is-companion
