title: A gap inside a variation is used by the main line
why: A variation's lines are not replayed, its incomplete line included.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/keyframe-after-gap-is-not-compared
