title: A keyframe has an entry for a third player
why: Each player entry names one of the two players.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
