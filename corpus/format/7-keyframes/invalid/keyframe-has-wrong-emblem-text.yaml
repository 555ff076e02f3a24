title: A keyframe has the wrong emblem text
why: An emblem's text is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-emblem
