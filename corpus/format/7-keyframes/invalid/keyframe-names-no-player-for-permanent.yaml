title: A keyframe names no player for a permanent
why: A battlefield entry has its controller.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-lists-permanent-under-its-controller
