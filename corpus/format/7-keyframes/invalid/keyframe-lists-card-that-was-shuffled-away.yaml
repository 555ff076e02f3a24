title: A keyframe lists a card that was shuffled away
why: The shuffle ended the ID; it did not merely lose its position.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/shuffle-ends-ids-in-that-library
