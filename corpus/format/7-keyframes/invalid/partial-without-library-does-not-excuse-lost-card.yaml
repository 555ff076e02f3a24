title: Partial without library does not excuse a lost card
why: The five other families do not stand in for library.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/partial-library-excuses-lost-card
