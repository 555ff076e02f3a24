title: A keyframe swaps two goading players
why: The list of goading players is ordered.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/goading-players-are-listed-in-order-of-goading
