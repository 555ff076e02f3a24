title: A keyframe leaves out a goad
why: A goaded creature names who goaded it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/goad-by-spell-adds-its-controller
