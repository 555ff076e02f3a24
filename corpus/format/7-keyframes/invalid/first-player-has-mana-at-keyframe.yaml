title: The first player has mana at a keyframe
why: Both pools are empty at a keyframe.
requirements: [keyframe-matches-state]
expect: invalid
lines: [31]
check: 7
twin: format/7-keyframes/valid/lost-mana-leaves-pool-before-keyframe
