title: A keyframe leaves out the night
why: Night has an entry just as day does.
requirements: [keyframe-matches-state]
expect: invalid
lines: [28]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-change-to-night
