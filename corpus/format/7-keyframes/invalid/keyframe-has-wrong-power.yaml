title: A keyframe has the wrong power
why: Power is compared with the last pt line.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
