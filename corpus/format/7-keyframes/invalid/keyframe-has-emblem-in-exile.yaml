title: A keyframe has an emblem in exile
why: An emblem's zone is compared like any other.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem
