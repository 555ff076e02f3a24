title: A keyframe has the second player's old life
why: Life is compared with the replayed total.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-life-change
