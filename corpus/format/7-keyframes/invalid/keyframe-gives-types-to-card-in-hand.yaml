title: A keyframe gives types to a card in hand
why: Types that no line set are a difference, in any zone.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
