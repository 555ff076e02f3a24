title: A keyframe hides a known power and toughness
why: A question mark matches only a question mark.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
