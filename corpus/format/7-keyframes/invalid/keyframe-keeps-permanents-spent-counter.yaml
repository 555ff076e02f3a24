title: A keyframe keeps a permanent's spent counter
why: No counter is listed that the object lacks.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/permanents-counter-at-zero-is-not-listed
