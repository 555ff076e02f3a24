title: A keyframe lists the ended one of two like cards
why: Every field agrees but the ID.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/one-of-two-like-cards-is-untracked-and-other-is-listed
