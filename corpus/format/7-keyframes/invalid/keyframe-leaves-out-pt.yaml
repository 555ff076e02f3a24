title: A keyframe leaves out a pt
why: An object that has a pt is listed with it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [28]
check: 7
twin: format/7-keyframes/valid/permanent-of-unknown-types-keeps-its-pt
