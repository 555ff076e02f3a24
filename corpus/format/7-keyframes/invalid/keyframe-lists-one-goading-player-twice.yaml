title: A keyframe lists one goading player twice
why: Two goads by one player make one item.
requirements: [keyframe-matches-state]
expect: invalid
lines: [45]
check: 7
twin: format/7-keyframes/valid/second-goad-by-one-player-adds-nothing
