title: A keyframe leaves out an attachment
why: An attached permanent names what it is attached to.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-land-that-becomes-creature
