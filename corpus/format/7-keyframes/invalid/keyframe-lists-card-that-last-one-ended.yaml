title: A keyframe lists a card that the last one ended
why: A card left out of a keyframe is no longer live.
requirements: [keyframe-matches-state]
expect: invalid
lines: [38]
check: 7
twin: format/7-keyframes/valid/keyframe-ends-objects-that-it-leaves-out
