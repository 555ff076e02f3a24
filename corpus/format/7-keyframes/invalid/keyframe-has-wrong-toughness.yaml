title: A keyframe has the wrong toughness
why: Toughness is compared as well as power.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
