title: A keyframe has a copier's printed name
why: While the copy lasts, the permanent goes by the copied name.
requirements: [keyframe-matches-state]
expect: invalid
lines: [37]
check: 7
twin: format/7-keyframes/valid/keyframe-has-name-that-permanent-copied
