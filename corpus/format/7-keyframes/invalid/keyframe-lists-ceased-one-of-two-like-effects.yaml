title: A keyframe lists the ceased one of two like effects
why: Source, text and controller agree, but not the ID.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/one-of-two-like-effects-ceases-and-other-is-listed
